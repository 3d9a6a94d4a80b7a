"""Scripted models and weight files, checked against PyTorch itself."""

import copy
import json
import os
import tempfile
import unittest
from pathlib import Path

import numpy as np
import safetensors.torch
import torch
from program import attempt, paceline, run_arguments
from torch import nn
from torch.nn import functional

SCRATCH = tempfile.TemporaryDirectory()
FOLDER = Path(SCRATCH.name)


class Network(nn.Module):
    """Has what a built-in model has not: dropout, view(), a shared, a frozen and an unused parameter."""

    def __init__(self, classes: int = 3) -> None:
        super().__init__()
        self.conv, self.norm, self.drop = nn.Conv2d(2, 4, 3), nn.BatchNorm2d(4), nn.Dropout(0.2)
        self.first, self.second, self.out = nn.Linear(64, 64), nn.Linear(64, 64), nn.Linear(64, classes)
        self.second.weight = self.first.weight
        self.conv.bias.requires_grad_(False)
        self.unused = nn.Parameter(torch.ones(2))

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        x = self.drop(self.norm(self.conv(x)).relu()).view(x.size(0), -1)
        return self.out(self.second(self.first(x).relu()).relu())


class Characters(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.embedding, self.lstm, self.fc = nn.Embedding(3, 32), nn.LSTM(32, 8, 2, batch_first=True), nn.Linear(8, 3)

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        return self.fc(self.lstm(self.embedding(x))[0])


class Masked(nn.Module):
    """Has buffers that floats cannot hold or average."""

    def __init__(self) -> None:
        super().__init__()
        self.out = nn.Linear(72, 3)
        self.register_buffer("mask", torch.tensor([0, 0, -torch.inf]))
        self.register_buffer("same_mask", self.mask)
        self.register_buffer("lowest", torch.tensor([0, torch.finfo(torch.float32).min, 0]))
        self.register_buffer("keep", torch.tensor([True, False, True]))
        self.register_buffer("order", torch.tensor([2, 0, 1]))
        self.register_buffer("code", torch.tensor(2**40 + 1))
        self.register_buffer("turn", torch.tensor([1j, 1 + 1j, 1]))

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        y = self.out(x.flatten(1))
        gates = (y + self.mask).softmax(dim=1) + (y + self.lowest).softmax(dim=1)
        return (y + gates * self.keep + self.turn.imag)[:, self.order] * (self.code % 2)


class Functional(nn.Module):
    """LeNet's first block, written as tutorials do."""

    def __init__(self) -> None:
        super().__init__()
        self.conv, self.out = nn.Conv2d(1, 6, 5), nn.Linear(864, 10)

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        x = functional.max_pool2d(functional.relu(self.conv(x)), 2)
        return functional.log_softmax(self.out(x.view(x.size(0), -1)), dim=1)


class Residual(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.stem = nn.Sequential(nn.Conv2d(1, 8, 3, 2), nn.ReLU(True), nn.BatchNorm2d(8), nn.AvgPool2d(2))
        self.body = nn.Sequential(nn.Conv2d(8, 8, 3, padding=1, bias=False), nn.BatchNorm2d(8), nn.Dropout2d(0.1))
        self.body.append(nn.Conv2d(8, 8, 1))
        self.head = nn.Sequential(nn.AdaptiveAvgPool2d(1), nn.Flatten(), nn.BatchNorm1d(8), nn.Linear(8, 10))

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        x = self.stem(x)
        return self.head(functional.relu(x + self.body(x)))


class Squeezed(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.out = nn.Conv2d(2, 3, 6)

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        return self.out(functional.gelu(x)).squeeze()


class Disguised(nn.Module):
    """Takes a step that has no direct layer, so it trains with autograd."""

    def __init__(self, inner: nn.Module) -> None:
        super().__init__()
        self.inner = inner

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        return self.inner(x * 1)


def train(settings: dict[str, object]) -> dict:
    return json.loads(paceline(*run_arguments(settings)))


def probabilities(run: dict, file: Path) -> torch.Tensor:
    return torch.tensor(json.loads(paceline("predict", run["id"], file, "--json"))["probabilities"])


def exported(run: dict, name: str) -> Path:
    paceline("export-weights", run["id"], FOLDER / name)
    return FOLDER / name


class ModelsTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls) -> None:
        torch.manual_seed(0)
        labels = torch.arange(301) % 3
        cls.images = 5 + torch.randn(301, 2, 6, 6)
        cls.images[torch.arange(301), 0, 2 * labels] += 3
        np.savez_compressed(FOLDER / "images.npz", x=cls.images.numpy(), y=labels.numpy())
        cls.model = Network()
        torch.jit.script(cls.model).save(FOLDER / "net.pt")
        cls.settings = {"data.source": FOLDER / "images.npz", "model.kind": "torchscript"}
        cls.settings |= {"model.file": FOLDER / "net.pt", "schedule.kind": "constant", "train.steps": 60}

    def test_exported_weights_give_the_same_outputs(self) -> None:
        run = train(self.settings | {"schedule.kind": "search", "train.steps": 100})
        self.assertGreater(run["results"]["test_accuracy"], 0.9)
        with safetensors.safe_open(exported(run, "out.safetensors"), "pt") as file:
            mean, factor = (torch.tensor(json.loads(file.metadata()[f"input_{key}"])) for key in ("mean", "factor"))
        inputs = (self.images - mean.view(2, 1, 1)) * factor.view(2, 1, 1)
        expected = probabilities(run, FOLDER / "images.npz")
        for model, weights in (
            (Network(), torch.load(exported(run, "out.pt"), weights_only=True)),
            (torch.jit.load(FOLDER / "net.pt"), safetensors.torch.load_file(FOLDER / "out.safetensors")),
        ):
            model.load_state_dict(weights)
            torch.testing.assert_close(model.eval()(inputs).softmax(dim=1), expected, atol=1e-5, rtol=0)
            self.assertEqual(model.norm.num_batches_tracked, 100)
            self.assertTrue(model.conv.bias.equal(self.model.conv.bias))
            self.assertFalse(model.norm.running_mean.equal(self.model.norm.running_mean))

    def test_known_layers_train_without_autograd_to_the_same_weights(self) -> None:
        images = torch.randn(61, 1, 28, 28)
        np.savez(FOLDER / "grey.npz", x=images.numpy(), y=np.arange(61) % 10)
        settings = self.settings | {"data.source": FOLDER / "grey.npz", "data.test": FOLDER / "grey.npz"}
        settings |= {"data.validation": 0, "train.steps": 4, "optimizer.batch_size": 20, "optimizer.lr": 0.05}
        tanh = [nn.Conv2d(1, 16, 8, 2, 2), nn.Tanh(), nn.MaxPool2d(2, 1), nn.Conv2d(16, 32, 4, 2), nn.Tanh()]
        tanh += [nn.MaxPool2d(2, 1), nn.Flatten(), nn.Linear(512, 32), nn.Tanh(), nn.Linear(32, 10)]
        dropout = nn.Sequential(nn.Flatten(), nn.Linear(784, 64), nn.ReLU(), nn.Dropout(0.2), nn.Linear(64, 10))
        scripts = [torch.jit.script(model) for model in (nn.Sequential(*tanh), dropout, Functional(), Residual())]
        scripts += [torch.jit.trace(model, images[:3]) for model in (nn.Sequential(*tanh), Functional())]
        for number, script in enumerate(scripts):
            with self.subTest(number):
                weights = []
                for model in (script, torch.jit.script(Disguised(script))):
                    model.save(FOLDER / "known.pt")
                    run = train(settings | {"model.file": FOLDER / "known.pt"})
                    weights.append(list(torch.load(exported(run, "known.weights.pt"), weights_only=True).values()))
                torch.testing.assert_close(weights[0], weights[1], atol=2e-5, rtol=0)
                # The two routes round differently, which shows that they are two.
                self.assertFalse(all(map(torch.equal, *weights)))

    def test_every_buffer_is_exported_as_it_was(self) -> None:
        torch.jit.script(Masked()).save(FOLDER / "masked.pt")
        settings = self.settings | {"model.file": FOLDER / "masked.pt", "method": "federated", "federated.rounds": 3}
        run = train(settings | {"federated.clients": 3, "federated.partition": "iid", "optimizer.batch_size": 16})
        self.assertGreater(run["results"]["test_accuracy"], 0.6)
        for weights in (
            torch.load(exported(run, "mask.pt"), weights_only=True),
            safetensors.torch.load_file(exported(run, "mask.safetensors")),
        ):
            Masked().load_state_dict(weights, strict=True)
            for name, buffer in Masked().named_buffers():
                torch.testing.assert_close(weights[name], buffer, atol=0, rtol=0)
        train(settings | {"model.init": FOLDER / "mask.safetensors"})

    def test_a_model_may_squeeze_its_only_row_away(self) -> None:
        torch.jit.script(Squeezed()).save(FOLDER / "squeezed.pt")
        run = train(self.settings | {"model.file": FOLDER / "squeezed.pt", "optimizer.batch_size": 1})
        np.save(FOLDER / "one.npy", self.images[:1].numpy())
        expected = probabilities(run, FOLDER / "images.npz")[:1]
        torch.testing.assert_close(probabilities(run, FOLDER / "one.npy"), expected, atol=1e-5, rtol=0)

    def test_a_model_traced_in_training_mode_is_refused(self) -> None:
        for layer in (nn.Dropout(0.5), nn.BatchNorm1d(72)):
            model = nn.Sequential(nn.Flatten(), layer, nn.Linear(72, 3))
            torch.jit.trace(model, self.images[:4], check_trace=False).save(FOLDER / "traced.pt")
            runs = paceline("list", "--json")
            done = attempt(*run_arguments(self.settings | {"model.file": FOLDER / "traced.pt"}))
            self.assertEqual(done.returncode, 2)
            self.assertIn("traced in training mode", done.stderr)
            self.assertEqual(paceline("list", "--json"), runs)
        torch.jit.trace(model.eval(), self.images[:4]).save(FOLDER / "traced.pt")
        train(self.settings | {"model.file": FOLDER / "traced.pt"})

    def test_a_damaged_copy_of_the_model_is_named(self) -> None:
        run = train(self.settings | {"train.steps": 5})
        copy = Path(os.environ["PACELINE_HOME"]) / "runs" / str(run["id"]) / "model.pt"
        content = bytearray(copy.read_bytes())
        content[content.index(self.model.out.weight.detach().numpy().tobytes())] ^= 1
        copy.write_bytes(content)
        copy.with_suffix(".pt.sha256").unlink()  # The first format has none, which leaves the zip's own checksums.
        self.assertIn(f"{copy}” is damaged", attempt("predict", run["id"], FOLDER / "images.npz").stderr)

    def test_a_scaling_too_large_for_metadata_goes_beside_the_weights(self) -> None:
        rows = torch.rand(4, 3_000_000)
        np.savez(FOLDER / "wide.npz", x=rows.numpy(), y=np.arange(4) % 2)
        data = {"data.source": FOLDER / "wide.npz", "data.test": FOLDER / "wide.npz", "data.validation": 0}
        run = train(data | {"model.kind": "linear", "schedule.kind": "constant", "train.steps": 1})
        weights = safetensors.torch.load_file(exported(run, "wide.safetensors"))
        self.assertEqual(sorted(tensor.numel() for tensor in weights.values()), [2, 6_000_000])
        scaling = safetensors.torch.load_file(FOLDER / "wide.scaling.safetensors")
        torch.testing.assert_close(scaling["input_mean"], rows.mean(dim=0))

    def test_every_neural_method_trains_it(self) -> None:
        clients = {"federated.clients": 3, "federated.partition": "iid", "optimizer.batch_size": 16}
        for more in (
            {"method": "parameter-server", "server.workers": 2, "train.steps": 150},
            {"method": "ensemble", "ensemble.fens_rounds": 200, "ensemble.pooled_steps": 5, **clients},
            {"method": "federated-tuning", "tuning.iterations": 2, "tuning.local_iterations": 3, **clients},
        ):
            with self.subTest(more["method"]):
                self.assertGreater(train(self.settings | more)["results"]["test_accuracy"], 0.6)
        federated = self.settings | clients | {"method": "federated", "federated.rounds": 10}
        one, two = (train(federated | {"threads": threads})["results"] for threads in (1, 2))
        self.assertGreater(one["test_accuracy"], 0.9)
        self.assertEqual(one["weights_sha256"], two["weights_sha256"])

    def test_a_model_that_does_not_fit_is_refused(self) -> None:
        torch.jit.script(Network(classes=5)).save(FOLDER / "five.pt")
        torch.jit.script(nn.Linear(7, 3)).save(FOLDER / "narrow.pt")
        torch.save(self.model.state_dict(), FOLDER / "weights.pt")
        for name, said in (("five.pt", "[2, 5]"), ("narrow.pt", "[2, 2, 6, 6]"), ("weights.pt", "torch.jit.script")):
            done = attempt(*run_arguments(self.settings | {"model.file": FOLDER / name}))
            self.assertEqual(done.returncode, 2)
            self.assertIn(said, done.stderr)

    def test_starting_weights_load_or_say_how_to_convert_them(self) -> None:
        start = Network()
        torch.save(start.state_dict(), FOLDER / "start.pt")
        safetensors.torch.save_model(start, FOLDER / "start.safetensors")
        adam = torch.optim.Adam(start.parameters()).state_dict()
        torch.save({"epoch": 3, "model_state_dict": start.state_dict(), "optimizer": adam}, FOLDER / "checkpoint.pt")
        torch.save(start, FOLDER / "whole.pt")
        torch.jit.script(start).save(FOLDER / "scripted.pt")
        torch.save(start.state_dict(), FOLDER / "old.pt", _use_new_zipfile_serialization=False)
        torch.save(start.state_dict(keep_vars=True), FOLDER / "parameters.pt", pickle_protocol=5)
        strided = copy.deepcopy(start).double().to(memory_format=torch.channels_last).state_dict()
        torch.save({"state_dict": {f"model.{name}": value for name, value in strided.items()}}, FOLDER / "strided.pt")

        class Marker:
            def __reduce__(self) -> tuple:
                return os.mkdir, (str(FOLDER / "ran"),)

        torch.save({"model": start.state_dict(), "marker": Marker()}, FOLDER / "code.pt")
        (FOLDER / "cut.pt").write_bytes((FOLDER / "old.pt").read_bytes()[:-9])
        self.assertIn("damaged", attempt(*run_arguments(self.settings | {"model.init": FOLDER / "cut.pt"})).stderr)
        for name in ("whole", "scripted"):
            refusal = attempt(*run_arguments(self.settings | {"model.init": FOLDER / f"{name}.pt"}))
            self.assertEqual(refusal.returncode, 2)
            exec(refusal.stderr[refusal.stderr.index("import torch") :])
        saved = ("start", "checkpoint", "old", "parameters", "strided", "code", "whole.plain", "scripted.plain")
        for name in (*(f"{name}.pt" for name in saved), "start.safetensors"):
            run = train(self.settings | {"model.init": FOLDER / name, "optimizer.lr": 1e-20, "train.steps": 1})
            weights = torch.load(exported(run, "same.pt"), weights_only=True)
            torch.testing.assert_close(weights["conv.weight"], start.conv.weight.detach())
        self.assertFalse((FOLDER / "ran").exists())

    def test_a_run_keeps_its_model_file(self) -> None:
        file = FOLDER / "changing.pt"
        torch.jit.script(Network()).save(file)
        run = train(self.settings | {"model.file": file, "train.steps": 5})
        file.write_text("overwritten")
        self.assertIn("bit for bit", attempt("repeat", run["id"]).stderr)
        self.assertIn("conv.weight", torch.load(exported(run, "kept.pt"), weights_only=True))

    def test_the_lstm_is_pytorchs(self) -> None:
        (FOLDER / "text.txt").write_text("aab" * 500)
        (FOLDER / "prompt.txt").write_text("abba")
        torch.jit.script(Characters()).save(FOLDER / "characters.pt")
        settings = self.settings | {"data.source": FOLDER / "text.txt", "data.context": 8, "train.steps": 20}
        for more in ({"model.kind": "lstm", "model.hidden": [8, 8]}, {"model.file": FOLDER / "characters.pt"}):
            run, model = train(settings | more | {"optimizer.lr": 0.5}), Characters()
            model.load_state_dict(torch.load(exported(run, "lstm.pt"), weights_only=True))
            expected = model(torch.tensor([[1, 2, 2, 1]]))[:, -1].softmax(dim=1)
            torch.testing.assert_close(probabilities(run, FOLDER / "prompt.txt"), expected, atol=1e-5, rtol=0)


if __name__ == "__main__":
    unittest.main()
