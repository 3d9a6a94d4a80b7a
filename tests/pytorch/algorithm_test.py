"""Federated algorithms in Python, through the command line: the manual's examples, and what can go wrong."""

import json
import os
import re
import signal
import sys
import tempfile
import textwrap
import time
import unittest
from collections.abc import Callable
from pathlib import Path

import numpy as np
from program import attempt, last_run, paceline, points, run_arguments, show, values
from safetensors.numpy import load_file

os.environ["PATH"] = f"{Path(sys.executable).parent}:/usr/bin:/bin"
MANUAL = Path(__file__).resolve().parents[2] / "docs" / "own-algorithm.md"
SMALL = {"method": "federated", "model.hidden": 16, "federated.rounds": 4, "federated.local_steps": 3, "threads": 1}

#: Client i has 10(i + 1) rows and always answers i, so FedAvg of four is (0 + 20 + 60 + 120) / 100 = 2.
CONSTANT = """
    import numpy as np
    def initialize(server):
        return {"w": np.zeros(3, np.float32), "count": np.array(0)}
    def fit(weights, client):
        return {"w": np.full(3, client.id, np.float32), "count": weights["count"] + 1}, 10 * (client.id + 1), {}
"""

#: Noisy steps towards a point of each client's, with a state on both sides. It stalls while the file "stall" is there.
WANDERING = """
    import os, pathlib, time
    import numpy as np
    from paceline.federated import average
    def stall(when):
        if when.round == 7 and os.path.exists("stall"):
            pathlib.Path("new").write_text(str(os.getpid()))
            os.rename("new", "stalled")
            time.sleep(600)
    def aggregate(weights, updates, server):
        stall(server)
        server.state["calls"] = server.state.get("calls", 0) + 1
        server.log(calls=server.state["calls"])
        noise = 1e-3 / server.state["calls"]
        return {name: a + np.random.normal(0, noise, a.shape) for name, a in average(updates).items()}
"""
WANDERING_CLIENTS = (
    WANDERING
    + """
    def initialize(server):
        return {"w": np.full(50, 5.0)}
    def fit(weights, client):
        client.state["rounds"] = client.state.get("rounds", 0) + 1
        slope = weights["w"] - client.id / 10 + np.random.normal(0, 1 / client.state["rounds"], 50)
        return {"w": weights["w"] - client.lr * slope}, 1, {"loss": np.mean(slope**2)}
    def validate(weights, server):
        return {"loss": np.mean((weights["w"] - 0.45) ** 2)}
"""
)


def wait_for(condition: Callable[[], object]) -> None:
    for _ in range(2400):
        if condition():
            return
        time.sleep(0.05)
    raise TimeoutError


def weights_of(run: dict) -> dict[str, np.ndarray]:
    return load_file(Path(os.environ["PACELINE_HOME"], "runs", str(run["id"]), "final.safetensors"))


class AlgorithmTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for source, name in re.findall(r"```\w+\n(# (\w+\.\w+)\n.*?)```", MANUAL.read_text(), re.DOTALL):
            (self.folder / name).write_text(source)

    def arguments(self, source: str, settings: dict | None = None) -> list[str]:
        """`source` is that of the file, or the name of one in the manual."""
        file = self.folder / (source if source.endswith(".py") else "mine.py")
        if not source.endswith(".py"):
            file.write_text(textwrap.dedent(source))
        own = {"method": "federated", "federated.algorithm": "script", "federated.script": file}
        return run_arguments(own | {"federated.rounds": 2} | (settings or {}))

    def train(self, source: str, settings: dict | None = None, *flags: object) -> dict:
        return json.loads(paceline(*self.arguments(source, settings), *flags))

    def test_fedavg_has_the_built_in_ones_weights(self) -> None:
        self.assertLess(len((self.folder / "fedavg.py").read_text().splitlines()), 20)
        for more in ({"model.batch_norm": "true", "federated.dropout": 0.3}, {"model.kind": "lenet"}):
            with self.subTest(more):
                built_in = json.loads(paceline(*run_arguments(SMALL | more)))
                own = self.train("fedavg.py", SMALL | more)
                for name, expected in weights_of(built_in).items():
                    np.testing.assert_allclose(weights_of(own)[name], expected, atol=1e-5)
                self.assertEqual(own["results"]["bytes_up"], built_in["results"]["bytes_up"])
                self.assertEqual(points(own["id"]).keys(), points(built_in["id"]).keys())

    def test_ranks_change_nothing(self) -> None:
        alone, spread = (self.train("fedavg.py", SMALL, "--ranks", ranks)["results"] for ranks in (1, 2))
        self.assertEqual((spread["ranks"], spread["weights_sha256"]), (2, alone["weights_sha256"]))

    def test_arrays_have_the_order_of_pytorch(self) -> None:
        counting = """
            import numpy as np
            def aggregate(weights, updates, server):
                return {name: np.arange(a.size).reshape(a.shape) / 1e6 for name, a in weights.items()}
        """
        run = self.train(counting, SMALL | {"model.kind": "lenet", "federated.rounds": 1})
        for array in weights_of(run).values():
            np.testing.assert_allclose(array.ravel(), np.arange(array.size) / 1e6, atol=1e-7)

    def test_a_rule_of_ones_own_withstands_an_attack(self) -> None:
        brief = ["--set=model.hidden=16", "--set=federated.rounds=6", "--json"]
        run = json.loads(paceline("run", self.folder / "nearest.toml", *brief))
        self.assertGreater(run["results"]["test_accuracy"], 0.5)
        self.assertEqual(run["results"]["hostile_weight"], 0)
        self.assertEqual(run["results"]["server_farthest"], values(run["id"], "server_farthest")[5])
        mean = self.train("fedavg.py", SMALL | {"attack.kind": "sign-flip", "federated.partition": "iid"})
        self.assertNotIn("hostile_weight", mean["results"])

    def test_a_pytorch_client_learns_under_the_search(self) -> None:
        run = json.loads(paceline("run", self.folder / "digits.toml", "--json"))
        self.assertGreater(run["results"]["test_accuracy"], 0.7)
        self.assertGreater(run["results"]["total_steps"], 40)
        self.assertEqual([step for step, _ in points(run["id"])["train_loss"]], list(range(1, 41)))
        self.assertEqual(len(values(run["id"], "client_drift")), 5 * 40)
        self.assertEqual(weights_of(run)["1.num_batches_tracked"].dtype, np.int64)
        self.assertNotIn("data", run["experiment"])
        self.assertIn("def fit(", json.loads(paceline("code", run["id"]))["source"])

    def test_own_clients_are_averaged_by_their_rows(self) -> None:
        more = """
    def evaluate_client(weights, client):
        import sys
        print("has torch:", "torch" in sys.modules)
        return {"accuracy": client.id / 4}
"""
        run = self.train(CONSTANT + more, {"federated.clients": 4})
        results = run["results"]
        self.assertEqual((weights_of(run)["w"].tolist(), weights_of(run)["count"]), ([2, 2, 2], 2))
        self.assertEqual(sorted(set(values(run["id"], "client_weight"))), [0.1, 0.2, 0.3, 0.4])
        self.assertEqual((results["bytes_up"], results["bytes_down"]), (2 * 4 * (12 + 8),) * 2)
        self.assertEqual((results["mean_client_accuracy"], results["worst_client_accuracy"]), (0.375, 0))
        self.assertIn("has torch: False", paceline("log", run["id"]))

    def test_what_travels_is_counted_and_what_is_not_finite_left_out(self) -> None:
        source = """
            import numpy as np
            def initialize(server):
                server.broadcast["control"] = np.ones(5)
                return {"w": np.zeros(1_000_000, np.float32)}
            def fit(weights, client):
                client.extras["sum"] = client.broadcast["control"].sum()
                return {"top": np.array([client.params["value"] if client.id else np.nan], np.float16)}, 1, {}
            def aggregate(weights, updates, server):
                server.log(heard=sum(update.extras["sum"] for update in updates))
                weights["w"][-1] += sum(update.weights["top"][0] for update in updates)
                return weights
        """
        run = self.train(source, {"federated.clients": 3, "params.value": 1.5})
        self.assertEqual(weights_of(run)["w"][-1], 2 * 2 * 1.5)
        results = run["results"]
        self.assertEqual((results["bytes_down"], results["bytes_up"]), (6 * 4_000_040, 6 * (2 + 8)))
        self.assertEqual((results["server_heard"], values(run["id"], "client_non_finite")), (10, [1, 1]))

    def test_a_hung_or_killed_python_loses_nothing(self) -> None:
        common = {"federated.rounds": 12, "federated.clients_per_round": 4, "checkpoint_seconds": 0.01}
        for source, settings in [
            (WANDERING, SMALL | common),
            (WANDERING, SMALL | common | {"schedule.kind": "search"}),
            (WANDERING_CLIENTS, common),
            (WANDERING_CLIENTS, common | {"schedule.kind": "search"}),
        ]:
            with self.subTest(settings):
                whole = self.train(source, settings)
                self.assertEqual(values(whole["id"], "server_calls"), list(range(1, 13)))
                (self.folder / "stall").touch()
                run = self.train(source, settings, "--detach")["id"]
                stalled = self.folder / "stalled"
                wait_for(stalled.exists)
                paceline("stop", run)
                wait_for(lambda run=run: show(run)["status"] == "stopped")
                wait_for(lambda file=stalled: not Path("/proc", file.read_text()).exists())
                stalled.unlink()

                paceline("resume", run, "--detach")
                wait_for(stalled.exists)
                os.kill(int(stalled.read_text()), signal.SIGKILL)
                wait_for(lambda run=run: show(run)["status"] == "failed")
                stalled.unlink()
                (self.folder / "stall").unlink()
                resumed = json.loads(paceline("resume", run, "--json"))
                self.assertEqual(resumed["results"]["weights_sha256"], whole["results"]["weights_sha256"])
                self.assertEqual(points(run)["validation_loss"], points(whole["id"])["validation_loss"])

    def test_a_study_varies_the_parameters(self) -> None:
        source = CONSTANT.replace("client.id, np", "client.params['x'], np")
        paceline(*self.arguments(source, {"study.grid.params.x": "3,7"}))
        runs = sorted(json.loads(paceline("list", "--json")), key=lambda run: run["id"])[-2:]
        self.assertEqual([weights_of(run)["w"][0] for run in runs], [3, 7])

    def test_an_exception_fails_the_run_with_its_traceback_until_the_file_is_mended(self) -> None:
        source = "def aggregate(weights, updates, server):\n    1 / (server.round - 2)\n    return weights"
        done = attempt(*self.arguments(source, SMALL))
        self.assertEqual(done.returncode, 1)
        self.assertRegex(done.stderr, r'Traceback.*\n.*mine.py", line 2, in aggregate\n(.*\n)+ZeroDivisionError')
        (self.folder / "mine.py").write_text(source.replace("- 2", "+ 2"))
        self.assertEqual(json.loads(paceline("resume", last_run()["id"], "--json"))["results"]["rounds"], 4)

    def test_mistakes_in_the_file_are_named(self) -> None:
        returning = "def aggregate(weights, updates, server): return "
        for source, message in {
            "def aggregate(:": "SyntaxError",
            "import sys; sys.exit(3)": "SystemExit: 3",
            "import os; os._exit(3)": "status 3",
            "raise ValueError('many\\n' * 50)": "the log has all of it",
            "": "neither aggregate",
            "globals()['fit'] = print": "federated.own_clients to true",
            "def fit(weights, client): pass": "needs initialize",
            returning + "list(weights.values())": "dict(zip(names, arrays))",
            returning + "{'w': 1}": "'w', which the model does not have",
            returning + "dict.fromkeys(weights, 1)": "with the shape ()",
            returning + "server.state.update(f=lambda: 0) or weights": "cannot be pickled",
            CONSTANT.replace(", {}", ""): "three things",
            CONSTANT.replace("10 * ", "0 * "): "0.0 rows",
            CONSTANT.replace("{}", "{'loss': 'low'}"): "not one number",
        }.items():
            with self.subTest(source):
                done = attempt(*self.arguments(source, SMALL))
                self.assertEqual(done.returncode, 1, done.stderr)
                self.assertIn(message, done.stderr)

    def test_what_cannot_work_is_refused_with_the_reason(self) -> None:
        for source, settings, flags, message in [
            ("fedavg.py", {"privacy.noise": 1}, [], "cannot be private"),
            ("fedavg.py", {"federated.aggregation": "median"}, [], "federated.aggregation"),
            ("fedavg.py", {"federated.personalisation": "ditto"}, [], "federated.personalisation"),
            ("fedavg.py", {"federated.python": "no-python"}, [], "federated.python: there is no program"),
            ("missing.py", {}, [], "federated.script"),
            ("fedavg.py", {"federated.script": ""}, [], "federated.script"),
            (CONSTANT, {"privacy.epsilon": 8}, [], "cannot be private"),
            (CONSTANT, {"federated.aggregation": "median"}, [], "federated.aggregation"),
            (CONSTANT, {"federated.personalisation": "ditto"}, [], "federated.personalisation"),
            (CONSTANT, {"attack.kind": "gaussian"}, [], "needs the built-in clients"),
            (CONSTANT, {"federated.deadline": 5}, [], "needs the built-in clients"),
            (CONSTANT, {}, ["--ranks", 2], "several ranks"),
        ]:
            with self.subTest(settings):
                done = attempt(*self.arguments(source, settings), *flags)
                self.assertEqual(done.returncode, 2, done.stderr)
                self.assertIn(message, done.stderr)
        run = self.train(CONSTANT)["id"]
        self.assertIn("final.safetensors", attempt("export-weights", run, self.folder / "w.pt").stderr)
        self.assertIn("cannot be branched", attempt("branch", run, "--set=federated.rounds=5").stderr)


if __name__ == "__main__":
    unittest.main()
