"""Trains a small network on three generated spirals, with its learning rate searched by Paceline."""

import math

import torch
from paceline import RateSearch
from torch import nn
from torch.utils.data import DataLoader, TensorDataset


def spirals(rows: int) -> tuple[torch.Tensor, torch.Tensor]:
    labels, radius = torch.randint(3, (rows,)), 0.1 + torch.rand(rows)
    angle = 2 * math.pi * labels / 3 + 5 * radius + 0.2 * torch.randn(rows)
    return torch.stack([radius * angle.cos(), radius * angle.sin()], dim=1), labels


def main() -> None:
    torch.manual_seed(0)
    torch.set_num_threads(1)
    loader = DataLoader(TensorDataset(*spirals(4096)), batch_size=64, shuffle=True)
    validation, test = spirals(1000), spirals(1000)
    model = nn.Sequential(
        nn.Linear(2, 64), nn.BatchNorm1d(64), nn.ReLU(), nn.Linear(64, 64), nn.ReLU(), nn.Linear(64, 3)
    )
    optimizer = torch.optim.SGD(model.parameters(), lr=0.01, momentum=0.9)
    criterion = nn.CrossEntropyLoss()

    search = RateSearch(model, optimizer, steps=1500, validate=lambda: criterion(model(validation[0]), validation[1]))
    for inputs, labels in search.batches(loader):
        optimizer.zero_grad()
        loss = criterion(model(inputs), labels)
        loss.backward()
        optimizer.step()
        search.step(loss)

    model.eval()
    accuracy = (model(test[0]).argmax(dim=1) == test[1]).float().mean()
    search.log(test_accuracy=accuracy)
    search.close()
    print(f"Run {search.run} ends with a test accuracy of {accuracy:.1%}.")


if __name__ == "__main__":
    main()
