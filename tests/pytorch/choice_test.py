"""What the search makes of a script's task, with all defaults."""

import unittest

import torch
from paceline import RateSearch
from program import values
from scripts import ScriptCase, notices
from sklearn.datasets import load_digits
from torch import nn

torch.set_num_threads(1)
DIGITS = load_digits()
ORDER = torch.randperm(len(DIGITS.target), generator=torch.Generator().manual_seed(0))
INPUTS, LABELS = torch.tensor(DIGITS.data / 8 - 1).float()[ORDER], torch.tensor(DIGITS.target)[ORDER]
VALIDATION, TEST = slice(1200, 1400), slice(1400, None)


class Digits:
    """Guessing gets a tenth of them right."""

    def __init__(
        self, seed: int = 0, depth: int = 2, momentum: float = 0.9, rows: int = 1200, scale: float = 1
    ) -> None:
        torch.manual_seed(seed)
        hidden = [layer for _ in range(depth - 1) for layer in (nn.Linear(24, 24), nn.ReLU())]
        self.model = nn.Sequential(nn.Linear(64, 24), nn.ReLU(), *hidden, nn.Linear(24, 10))
        self.optimizer = torch.optim.SGD(self.model.parameters(), lr=0.01, momentum=momentum)
        self.rows, self.scale, self.labels, self.computed = rows, scale, LABELS, 0

    def loss(self, rows: slice | torch.Tensor = VALIDATION) -> torch.Tensor:
        return self.scale * nn.functional.cross_entropy(self.model(INPUTS[rows]), self.labels[rows])

    def step(self) -> torch.Tensor:
        self.optimizer.zero_grad()
        loss = self.loss(torch.randint(self.rows, (32,)))
        loss.backward()
        self.optimizer.step()
        self.computed += 1
        return loss

    def searched(self, steps: int = 400, reported=lambda loss: loss, validates: bool = True) -> "Digits":
        validate = (lambda: reported(self.loss().item())) if validates else None
        with RateSearch(self.model, self.optimizer, steps, validate) as self.search:
            while not self.search.done:
                self.search.step(reported(self.step().item()))
        return self

    def accuracy(self) -> float:
        return (self.model(INPUTS[TEST]).argmax(1) == LABELS[TEST]).float().mean().item()


class ChoiceTest(ScriptCase):
    def setUp(self) -> None:
        super().setUp()
        self.printed = self.enterContext(notices())

    def test_a_small_network_never_ends_at_guessing(self) -> None:
        for seed in range(12):
            with self.subTest(seed=seed):
                digits = Digits(seed, depth=2 + seed % 3, momentum=(0.9, 0.99)[seed % 2])
                self.assertGreater(digits.searched().accuracy(), 0.5)

    def test_a_reported_loss_may_be_scaled_or_shifted(self) -> None:
        rates = values(Digits().searched().search.run, "lr")
        for reported in (lambda loss: 1e4 * loss, lambda loss: loss + 1000, lambda loss: loss / 1e3 - 5):
            self.assertEqual(values(Digits().searched(reported=reported).search.run, "lr"), rates)

    def test_a_summed_loss_learns(self) -> None:
        self.assertGreater(Digits(scale=32).searched().accuracy(), 0.8)
        self.assertGreater(Digits(scale=1024).searched().accuracy(), 0.5)

    def test_a_skipped_batch_costs_nothing(self) -> None:
        whole, skipping = Digits().searched(), Digits()
        skipping.searched(reported=lambda loss: float("nan") if skipping.computed == 333 else loss)
        self.assertEqual(skipping.computed, whole.computed)
        torch.testing.assert_close(skipping.model.state_dict(), whole.model.state_dict(), atol=0, rtol=0)

    def test_without_validation_it_beats_no_tuning(self) -> None:
        untuned = Digits()
        for step in range(400):
            untuned.optimizer.param_groups[0]["lr"] = 0.01 * min((step + 1) / 20, (400 - step) / 380)
            untuned.step()
        self.assertGreater(Digits().searched(validates=False).accuracy(), untuned.accuracy())

    def test_an_overfitted_model_gets_its_best_weights_back(self) -> None:
        digits = Digits(rows=100)
        digits.labels = torch.cat([LABELS[:70], LABELS[:30], LABELS[100:]])
        curve = values(digits.searched(1000).search.run, "validation_loss")
        self.assertEqual(digits.loss().item(), curve[-1])
        self.assertLessEqual(curve[-1], min(curve))
        self.assertGreater(curve[-2], 1.2 * curve[-1])
        self.assertIn("gets those weights back", self.printed.getvalue())


if __name__ == "__main__":
    unittest.main()
