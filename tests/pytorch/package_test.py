"""The search, against a running service."""

import os
import runpy
import subprocess
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import torch
from paceline import RateSearch, SearchError
from program import last_run, paceline, points, show, values
from scripts import ScriptCase, notices
from training import Trainer, assert_same_weights


class PackageTest(unittest.TestCase):
    def setUp(self) -> None:
        self.enterContext(notices())

    def test_the_example_trains(self) -> None:
        runpy.run_path(str(Path(os.environ["PYTHONPATH"]) / "examples" / "spirals.py"), run_name="__main__")
        run = last_run()
        self.assertEqual((run["name"], run["status"], run["results"]["steps"]), ("spirals", "finished", 1500))
        self.assertGreater(run["results"]["test_accuracy"], 0.95)

    def test_trials_leave_no_trace(self) -> None:
        """Training at the run's kept rates, with no search, must give the same model bit for bit."""
        for controller, validates in (("search", True), ("autolrs", True), ("autolrs", False)):
            with self.subTest(controller=controller, validates=validates):
                searched, plain = Trainer(), Trainer()
                stages = {"stage_steps": 50, "training_loss_stages": 1} if controller == "autolrs" else {}
                validate = searched.loss if validates else None
                options = {"controller": controller, "warmup": 4, "max_lr": 30, "settings": stages}
                search = RateSearch(searched.model, searched.optimizer, 200, validate, **options)
                while not search.done:
                    search.step(searched.step())
                    search.log(one=1, steps=7)  # The second name is taken, which must not end the run.
                search.close()
                rates = values(search.run, "lr")
                self.assertEqual((len(rates), rates[:4]), (200, [0.0025, 0.005, 0.0075, 0.01]))
                plain.replayed(rates if validates else [0, *rates])
                assert_same_weights(searched.model, plain.model)
                self.assertEqual(show(search.run)["results"]["one"], 1)

    def test_the_trials_of_a_stage_see_the_same_batches(self) -> None:
        trainer = Trainer()
        settings = {
            "kind": "autolrs",
            "stage_steps": 30,
            "stages": 1,
            "trials": 3,
            "later_trials": 2,
            "trial_fraction": 0.2,
        }
        search = RateSearch(trainer.model, trainer.optimizer, 60, trainer.loss, max_lr=0.01, settings=settings)
        seen = []
        for batch in search.batches(range(1000)):
            seen += [batch] * search.in_trial
            search.step(trainer.step())
        search.close()
        # A stage keeps no trial, so it takes 30 further batches.
        self.assertEqual(seen, list(range(6)) * 3 + list(range(36, 42)) * 2)

    def test_ranks_get_the_same_rates_for_their_mean_loss(self) -> None:
        def work(rank: int) -> tuple[int, list[float]]:
            trainer, rates = Trainer(), []
            search = RateSearch(trainer.model, trainer.optimizer, 50, lambda: 1, rank=rank, ranks=2, job="pair")
            while not search.done:
                rates.append(search.rate)
                search.step(1 + 2 * rank)
            search.close()
            return search.run, rates

        with ThreadPoolExecutor(2) as pool:
            first, second = pool.map(work, (0, 1))
        self.assertEqual(first, second)
        self.assertEqual(values(first[0], "train_loss"), [2] * 50)

    def test_faults_say_why(self) -> None:
        trainer = Trainer()
        with self.assertRaisesRegex(SearchError, "schedule.min_lr"):
            RateSearch(trainer.model, trainer.optimizer, 10, min_lr=5)
        search = RateSearch(trainer.model, trainer.optimizer, 10)
        with self.assertRaisesRegex(SearchError, "cannot be saved"):
            search.state_dict()
        search.close()
        run = show(search.run)
        self.assertEqual((run["status"], run["results"]["stopped_early"]), ("finished", True))
        with self.assertRaises(ZeroDivisionError), RateSearch(trainer.model, trainer.optimizer, 10) as search:
            search.step(1 / 0)
        self.assertIn("ZeroDivisionError", show(search.run)["error"])
        self.assertIn("search.step(1 / 0)", paceline("log", search.run))

    def test_logging_never_ends_the_run(self) -> None:
        trainer = Trainer()
        search = RateSearch(trainer.model, trainer.optimizer, 20, trainer.loss)
        while not search.done:
            search.step(trainer.step())
        search.log({"val": {"f1": 0.5}, "text": "a", "vector": torch.ones(3)}, step=10)
        search.log({f"m{index}": index for index in range(300)})
        search.close()
        run = show(search.run)
        self.assertEqual((run["status"], run["results"]["val/f1"], run["results"]["m100"]), ("finished", 0.5, 100))
        self.assertNotIn("step", points(search.run))
        self.assertEqual(points(search.run)["validation_loss"][-1][0], 20)

    def test_a_stop_in_a_trial_leaves_the_kept_weights(self) -> None:
        trainer = Trainer()
        search = RateSearch(trainer.model, trainer.optimizer, 100_000, trainer.loss, max_lr=0.01)
        for _ in range(3):
            search.step(trainer.step())
        paceline("stop", search.run)
        with self.assertRaisesRegex(SearchError, "stopped"):
            search.step(trainer.step())
        assert_same_weights(trainer.model, Trainer().model)
        search.close()


class DyingServiceTest(ScriptCase):
    def test_the_cool_down_goes_on_and_no_point_is_lost(self) -> None:
        words = [os.environ["PACELINE"], "serve-autolrs", "--min_lr", "1e-4", "--max_lr", "0.1", "--port", "0"]
        with subprocess.Popen(words, stderr=subprocess.PIPE, text=True) as service, notices():
            port = int(service.stderr.readline().rsplit(":", 1)[1].strip(".\n"))
            trainer, rates = Trainer(), {}
            try:
                search = RateSearch(trainer.model, trainer.optimizer, 200, trainer.loss, port=port)
                while not search.done:
                    rates[search.kept + 1] = search.rate
                    search.step(trainer.step())
                    if search.kept == 150:
                        service.kill()
            finally:
                service.kill()
            search.close()
        for step in range(101, 201):
            self.assertAlmostEqual(rates[step] / rates[101], (201 - step) / 100)
        self.assertEqual(points(last_run()["id"])["lr"][-50:], [(step, rates[step]) for step in range(151, 201)])


if __name__ == "__main__":
    unittest.main()
