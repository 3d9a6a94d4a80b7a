"""Tracking from scripts, against the real program."""

import argparse
import base64
import copy
import dataclasses
import io
import json
import math
import os
import random
import shutil
import signal
import subprocess
import sys
import unittest
import warnings
from unittest import mock

import numpy
import paceline
import PIL.Image
from program import last_run, points, show
from program import paceline as command
from scripts import PATIENCE, ScriptCase, notices, wait_until


def program_of(run: paceline.Run) -> subprocess.Popen:
    return run.outbox.sender._stream.child


class TrackingTest(ScriptCase):
    def test_a_plain_script_needs_neither_pytorch_nor_numpy(self) -> None:
        script = self.write("""
            import logging, sys
            logging.basicConfig(level="INFO")
            import paceline as wandb
            wandb.login()
            wandb.init(project="p", tags=["a"], config={"width": 128, "net": {"depth": 2}})
            wandb.config.seed = 7
            for step in range(3):
                wandb.log({"lr": 0.5, "train_loss": 1 / (step + 1), "val": {"f1-score": step}})
            wandb.log({"h": wandb.Histogram([1, 2, 2]), "i": wandb.Image([[0, 255]]), "t": "text"})
            wandb.summary["test/accuracy"] = 0.9
            print("printed", wandb.summary["val/f1-score"])
            logging.info("logged")
            assert not {"torch", "numpy"} & set(sys.modules)
        """)
        self.assertNotIn("paceline:", self.python(script).stderr)
        (run,) = paceline.runs("tag:a")
        self.assertEqual((run.name, run.status, run.results["test/accuracy"]), ("train", "finished", 0.9))
        self.assertEqual((run.config["width"], run.config["seed"]), (128, 7))
        expected = {"lr": [0.5] * 3, "train_loss": [1, 1 / 2, 1 / 3], "val/f1-score": [0, 1, 2]}
        self.assertEqual(run.history().to_dict("list"), expected)
        self.assertEqual(list(run.history(["lr"]).index), [0, 1, 2])
        log = command("log", run.id)
        self.assertIn("printed 2", log)
        self.assertIn("INFO:root:logged", log)
        self.assertEqual(paceline.runs("tag:b"), [])

    def test_filters_find_any_name(self) -> None:
        with paceline.init(name="odd") as run:
            run.log({"f1-score": 0.6, "val/top 5": 0.7, "-log p": 2, "NA": 3})
        for words in ("f1-score > 0.5", '"val/top 5" > 0.5'):
            self.assertEqual([found.name for found in paceline.runs(words)], ["odd"], words)
        self.assertEqual(paceline.runs("f1-score > 0.7"), [])
        self.assertEqual(set(paceline.runs()[0].history()), {"f1-score", "val/top 5", "-log p", "NA"})

    def test_steps_follow_wandb(self) -> None:
        """Against W&B's account: rows that gather values until they are committed, or a later step is given."""
        draw, rows, current = random.Random(0), {}, 0
        with paceline.init() as run:
            for _ in range(500):
                step = draw.choice([None, None, current, current + draw.randint(1, 3)])
                commit = draw.choice([None, True, False])
                row = {name: draw.random() for name in draw.sample("abc", draw.randint(0, 2))}
                run.log(row, step=step, commit=commit)
                current = current if step is None else step
                rows.setdefault(current, {}).update(row)
                current += (step is None) if commit is None else commit
                self.assertEqual(run.step, current)
        expected = {name: [(step, row[name]) for step, row in rows.items() if name in row] for name in "abc"}
        self.assertEqual(points(run.number), expected)

    def test_logging_never_raises(self) -> None:
        class Hostile:
            def __float__(self) -> float:
                raise RuntimeError("no number")

            __str__ = __float__

        loop: dict = {}
        loop["again"] = loop
        odd = [None, b"\xff", "\udcff", 10**400, 1j, object(), Hostile(), loop, [], [[1], [2, 3]], {1, 2}, len]
        odd += [numpy.array(["a"]), numpy.empty(0), numpy.full(3, numpy.nan), paceline.Image("missing.png")]
        odd += [paceline.Image(numpy.zeros(5)), paceline.Histogram(None)]
        with notices() as printed, warnings.catch_warnings(), paceline.init() as run:
            warnings.simplefilter("error")
            for index, value in enumerate(odd):
                run.log({f"odd{index}": value, "good": index}, step=index)
                run.log(value, step=value if index % 2 else index)
                run.summary[f"odd{index}"] = value
            run.log({"": 1, "x" * 201: 1, 5: 1, "\udcff": 1, "nan": math.nan, "inf": -math.inf}, step=50)
            run.log({f"m{index}": index for index in range(300)}, step=-1)
            run.log({"video": paceline.Video("a.mp4")})
            run.finish()
            paceline.log({"late": 1})
        self.assertIn("'odd6' is not logged: no number", printed.getvalue())
        self.assertIn("missing.png", printed.getvalue())
        found = points(run.number)
        self.assertEqual(found["good"], [(index, index) for index in range(len(odd))])
        self.assertEqual((found["m299"], found["5"], found["inf"]), ([(50, 299)], [(50, 1)], [(50, -math.inf)]))
        self.assertTrue(math.isnan(found["nan"][0][1]))
        self.assertEqual(show(run.number)["status"], "finished")

    def test_a_config_takes_the_usual_forms(self) -> None:
        @dataclasses.dataclass
        class Settings:
            width: int = 3
            key: str = "secret"

        with paceline.init(config=Settings(), config_exclude_keys=["key"]) as run:
            paceline.config.update(argparse.Namespace(rate=0.1, layers=[1, 2]), allow_val_change=True)
            run.config.setdefaults({"width": 9, "depth": 2})
            copy.deepcopy(run.config).width = 100
            run.name = "renamed"
        self.assertEqual(dict(run.config), {"width": 3, "rate": 0.1, "layers": [1, 2], "depth": 2})
        self.assertEqual(paceline.runs()[0].config, {"width": 3, "rate": 0.1, "layers": "[1, 2]", "depth": 2})
        self.assertEqual(show(run.number)["name"], "renamed")

    def test_a_launched_script_joins_its_run_and_takes_its_parameters(self) -> None:
        script = self.write("""
            import paceline
            run = paceline.init(config={"width": 1, "net": {"depth": 1, "bias": True}, "sizes": [1]})
            run.config.update({"width": 2})
            assert run.config["net"] == {"depth": 5, "bias": True} and run.config.sizes == [7, 8], run.config
            (run.folder / "weights").write_text("kept")
            print("other=3")
            run.log({"width": run.config.width})
        """)
        settings = ["--set=params.width=64", "--set=params.net.depth=5", '--set=params.sizes="[7, 8]"']
        run = json.loads(command("run", "--json", *settings, "--", sys.executable, "-B", script))
        self.assertEqual((run["status"], run["results"]["width"], last_run()["id"]), ("finished", 64, 1))
        self.assertEqual(command("log", 1).count("other=3"), 1)
        self.assertEqual([path.read_text() for path in self.folder.parent.glob("home/runs/1/**/weights")], ["kept"])

    def test_further_inits_of_a_launched_script_are_runs_of_their_own(self) -> None:
        script = self.write("""
            import paceline
            ids = []
            for fold in range(3):
                with paceline.init(name=f"fold {fold}", config={"fold": fold, "width": 1}) as run:
                    run.define_metric("val/*", summary="max")
                    run.log({"val/score": fold})
                    ids.append(run.id)
            with paceline.init(id=ids[0], resume="allow") as run:
                run.log({"val/score": -1})
        """)
        command("run", "--set=params.width=64", "--", sys.executable, "-B", script)
        runs = sorted(paceline.runs(), key=lambda run: run.id)
        self.assertEqual([run.name for run in runs], ["fold 0", "fold 1", "fold 2"])
        self.assertEqual([run.config for run in runs], [{"fold": fold, "width": 64} for fold in range(3)])
        self.assertEqual([run.results["val/score"] for run in runs], [-1, 1, 2])
        self.assertEqual([run.results["val/score/best"] for run in runs], [0, 1, 2])

    def test_how_a_script_ends_is_its_status(self) -> None:
        endings = [("1 / 0", 1, "failed"), ("sys.exit(3)", 3, "failed"), ("sys.exit(0)", 0, "finished")]
        for ending, status, expected in [*endings, ("raise KeyboardInterrupt", -signal.SIGINT, "stopped")]:
            script = self.write(f"import sys, paceline\npaceline.init()\npaceline.log({{'a': 1}})\n{ending}")
            self.python(script, status=status)
            self.assertEqual((last_run()["status"], last_run()["results"]["a"]), (expected, 1), ending)
        self.assertRegex(command("log", 1), r'(?s)train\.py", line 4.*ZeroDivisionError')

    def test_a_killed_script_keeps_its_points_though_its_workers_live_on(self) -> None:
        script = self.write("""
            import os, sys, paceline
            paceline.init(id="job-7", resume="allow")
            for step in range(100):
                paceline.log({"a": step})
            os.fork()
            sys.stdin.read()
        """)
        with subprocess.Popen([sys.executable, "-B", script], stdin=subprocess.PIPE) as process:
            wait_until(lambda: paceline.runs() and len(points(1)["a"]) == 100)
            process.kill()
            wait_until(lambda: show(1)["status"] == "failed")
        with paceline.init(id="job-7", resume="must") as run:
            self.assertEqual((run.resumed, run.number, run.step), (True, 1, 100))
            run.log({"a": -1}, step=98)
        self.assertEqual(points(1)["a"], [*((step, step) for step in range(98)), (98, -1)])
        with notices(), self.assertRaisesRegex(paceline.Error, "job-8"):
            paceline.init(id="job-8", resume="must")
        self.assertEqual((len(paceline.runs()), list(self.folder.glob("paceline-runs/*.jsonl"))), (1, []))

    def test_logging_goes_on_while_paceline_stands_still(self) -> None:
        with mock.patch("paceline.sender.MOST_BYTES_IN_MEMORY", 1000), paceline.init() as run:
            self.assertEqual(run.number, 1)
            program_of(run).send_signal(signal.SIGSTOP)
            try:
                while run.outbox.sender._spilled < 2:
                    for _ in range(500):
                        run.log({"a": float(run.step)})
                    run.outbox.ask("flush", True)
            finally:
                program_of(run).send_signal(signal.SIGCONT)
        self.assertEqual(points(1)["a"], [(step, step) for step in range(run.step)])

    def test_no_point_is_lost_with_paceline(self) -> None:
        with notices() as printed, paceline.init() as run:
            for step in range(300):
                run.log({"a": step})
                if step == 100:
                    run.outbox.ask("flush", True).result()
                if step == 200:
                    run.outbox.ask("save_search", True).result()  # Sent, but not known to be stored.
                    program_of(run).kill()
        (file,) = self.folder.glob("paceline-runs/*.paceline.jsonl")
        self.assertIn(f"paceline import {file}", printed.getvalue())
        command("import", file)
        self.assertEqual([(found.id, found.status) for found in paceline.runs()], [(1, "finished")])
        self.assertEqual(points(1)["a"], [(step, step) for step in range(300)])

    def test_without_paceline_a_run_goes_to_files_that_import(self) -> None:
        with notices(), self.without_paceline():
            for attempt in range(2):
                with paceline.init(id="../job", resume="allow", config={"width": 4}) as run:
                    self.assertEqual((run.resumed, (run.folder / "weights").exists()), (attempt == 1,) * 2)
                    (run.folder / "weights").touch()
                    run.log({"a": attempt})
        for file in sorted(self.folder.glob("paceline-runs/*.jsonl"), key=lambda file: len(file.name)):
            command("import", file)
        (found,) = paceline.runs()
        self.assertEqual((found.status, found.config), ("finished", {"width": 4}))
        self.assertEqual(points(found.id), {"a": [(0, 0), (1, 1)]})

    def test_a_run_keeps_its_code_but_no_secret(self) -> None:
        def git(*words: str) -> str:
            return subprocess.check_output(["git", "-c", "user.name=t", "-c", "user.email=t@t", *words], text=True)

        self.write("WIDTH = 1\n", "model.py")
        git("init", "--quiet")
        git("add", "model.py")
        git("commit", "--quiet", "--message=Start")
        self.write("WIDTH = 2\n", "model.py")
        self.write("TOKEN=hush-hush", ".env")
        script = self.write("import paceline; paceline.init()")
        with self.without_paceline(), mock.patch.dict(os.environ, {"TOKEN": "hush-hush"}):
            self.python(script, "--width", "2")
        (code,), (greeting,) = self.file_lines("code"), self.file_lines("init")
        self.assertEqual((code["commit"], code["source"]), (git("rev-parse", "HEAD").strip(), script.read_text()))
        self.assertIn("-WIDTH = 1\n+WIDTH = 2\n", code["diff"])
        self.assertEqual(code["packages"]["numpy"], numpy.__version__)
        self.assertEqual(greeting["command"], [sys.executable, "-B", str(script), "--width", "2"])
        self.assertNotIn("hush", "".join(file.read_text() for file in self.folder.glob("paceline-runs/*.jsonl")))
        self.assertNotIn("paceline-runs", git("status", "--short"))

    def test_media_hold_what_was_logged_at_the_time(self) -> None:
        import matplotlib.figure

        draw = numpy.random.default_rng(0)
        pixels = [draw.integers(0, 256, (*draw.integers(5, 20, 2), *depth), numpy.uint8) for depth in ([], [3], [4])]
        sample = draw.normal(size=1000)
        expected = numpy.histogram(sample, 64)
        with notices(), self.without_paceline(), paceline.init() as run:
            for array in pixels:
                forms = [array, array / 255, array / 127.5 - 1, array.tolist(), PIL.Image.fromarray(array)]
                run.log({"images": [paceline.Image(form, caption="c") for form in forms]})
            run.log({"figure": matplotlib.figure.Figure(figsize=(1, 1), dpi=30), "vector": sample})
            sample[:] = 0
            run.log({"table": paceline.Table(columns=["a", "b"], data=[[1, "x"]])})
        *sheets, figure, histogram, table = self.file_lines("media")

        def decoded(image: dict) -> numpy.ndarray:
            return numpy.asarray(PIL.Image.open(io.BytesIO(base64.b64decode(image["data"]))))

        for array, sheet in zip(pixels, sheets, strict=True):
            numpy.testing.assert_equal([decoded(image) for image in sheet["images"]], [array] * 5)
        self.assertEqual(decoded(figure["images"][0]).shape, (30, 30, 4))
        numpy.testing.assert_equal((histogram["counts"], histogram["edges"]), expected)
        self.assertEqual((table["step"], table["text"]), (4, "a\tb\n1\tx"))

    def test_a_histogram_without_numpy_is_numpys(self) -> None:
        draw = random.Random(0)
        for size in (1, 2, 50, 1000):
            sample = [draw.gauss(0, 1) for _ in range(size)]
            with mock.patch.dict(sys.modules, {"numpy": None}):
                fields = paceline.Histogram([*sample, math.nan], num_bins=7).fields()
            counts, edges = numpy.histogram(sample, 7)
            self.assertEqual(fields["counts"], counts.tolist())
            numpy.testing.assert_allclose(fields["edges"], edges, atol=1e-12)

    def test_forked_processes_log_to_the_run_or_make_their_own(self) -> None:
        script = self.write("""
            import multiprocessing, paceline
            def work(number):
                paceline.log({f"worker{number}": number})
                if number == 2:
                    paceline.init(name="fold")
                    paceline.log({"own": 1})
            paceline.init(name="parent").number
            for number in (1, 2):
                worker = multiprocessing.get_context("fork").Process(target=work, args=(number,))
                worker.start()
                worker.join()
            paceline.log({"after": 3})
        """)
        self.python(script)
        self.assertEqual({run.name: run.status for run in paceline.runs()}, {"parent": "finished", "fold": "finished"})
        self.assertEqual(points(1), {"worker1": [(0, 1)], "worker2": [(0, 2)], "after": [(0, 3)]})
        self.assertEqual(points(2), {"own": [(0, 1)]})

    def test_a_notebook_makes_a_run_of_each_init(self) -> None:
        from jupyter_client.manager import KernelManager

        for name in ("IPYTHONDIR", "JUPYTER_RUNTIME_DIR"):
            os.environ[name] = str(self.folder)
        kernel = KernelManager(transport="ipc", ip=str(self.folder / "kernel"))
        kernel.start_kernel(stderr=subprocess.DEVNULL)
        client = kernel.client()
        try:
            client.start_channels()
            client.wait_for_ready(PATIENCE)
            start = "import paceline; paceline.init(); paceline.log({'a': 1})"
            for cell in (start, "print('in a cell')", "1 / 0", "paceline.log({'a': 2})", start):
                client.execute_interactive(cell, timeout=PATIENCE, output_hook=lambda _: None, stop_on_error=False)
        finally:
            client.stop_channels()
            kernel.shutdown_kernel()
        self.assertEqual([(run.name, run.status) for run in paceline.runs()], [("notebook", "finished")] * 2)
        self.assertEqual(points(1)["a"], [(0, 1), (1, 2)])
        self.assertIn("in a cell", command("log", 1))

    def test_scikit_learn(self) -> None:
        from sklearn.datasets import load_digits
        from sklearn.linear_model import SGDClassifier

        inputs, labels = load_digits(return_X_y=True)
        model, scores = SGDClassifier(random_state=0), []
        with paceline.init(config=model.get_params()) as run:
            for _ in range(3):
                model.partial_fit(inputs[:1000], labels[:1000], classes=range(10))
                scores.append(numpy.mean(model.predict(inputs[1000:]) == labels[1000:]))
                run.log({"val/accuracy": scores[-1], "weights": model.coef_, "digit": paceline.Image(inputs[:8, :8])})
            numpy.save("weights.npy", model.coef_)
            paceline.save("*.npy")
        (found,) = paceline.runs()
        self.assertEqual((found.config["loss"], list(found.history()["val/accuracy"])), ("hinge", scores))
        numpy.testing.assert_equal(numpy.load(run.folder / "saved" / "weights.npy"), model.coef_)

    def test_a_disabled_run_keeps_nothing(self) -> None:
        with paceline.init(mode="disabled", config={"a": 1}) as run:
            run.log({"b": run.config.a})
        self.assertEqual((paceline.runs(), list(self.folder.iterdir())), ([], []))


class InstallingTest(ScriptCase):
    def test_pip_installs_the_wheel_and_from_git_without_a_network(self) -> None:
        source = os.environ.pop("PYTHONPATH")
        self.python("-m", "pip", "wheel", "--quiet", "--no-index", "--no-cache-dir", source)
        (wheel,) = self.folder.glob("*.whl")
        self.assertEqual(wheel.name, "{}-{}-py3-none-any.whl".format(*command("--version").split()))
        shutil.copytree(source, self.folder / "clone" / "resources" / "python")
        for words in (["init"], ["add", "."], ["-c", "user.name=t", "-c", "user.email=t@t", "commit", "-m", "Start"]):
            subprocess.run(["git", "-C", "clone", *words], capture_output=True, check=True)
        address = f"git+file://{self.folder}/clone#subdirectory=resources/python"
        for name, package in (("wheel", wheel), ("git", address)):
            self.python("-m", "pip", "install", "--quiet", "--no-index", "--no-cache-dir", "--target", name, package)
            self.python("-S", self.write(f"import paceline; paceline.init(name={name!r})", f"{name}/train.py"))
            self.assertEqual((last_run()["name"], last_run()["status"]), (name, "finished"))

    def test_the_example_needs_only_python(self) -> None:
        example = os.path.join(os.environ["PYTHONPATH"], "examples", "fit_curve.py")
        run = json.loads(command("run", "--json", "--", sys.executable, "-I", "-S", example, "--steps", "200"))
        losses = points(run["id"])["val_loss"]
        self.assertEqual([step for step, _ in losses], list(range(10, 201, 10)))
        self.assertLess(losses[-1][1], losses[0][1] / 2)


if __name__ == "__main__":
    unittest.main()
