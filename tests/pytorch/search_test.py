"""The rate search in a script's own loop, with no service."""

import base64
import copy
import io
import itertools
import json
import os
import random
import signal
import sys
import threading
import unittest
from pathlib import Path

import paceline
import PIL.Image
import torch
import training
from paceline import RateSearch, SearchError
from program import last_run, points, show, values
from program import paceline as command
from scripts import ScriptCase, notices, wait_until
from torch import nn
from training import Shuffled, Trainer, assert_on_path, assert_same_weights

# Two stages of 30 steps, with 3 and 2 trials of 6.
SHORT = {"kind": "autolrs", "stage_steps": 30, "stages": 1, "trials": 3, "later_trials": 2, "trial_fraction": 0.2}


def search_for(trainer: Trainer, steps: int = 200, **arguments: object) -> RateSearch:
    return RateSearch(trainer.model, trainer.optimizer, steps, trainer.loss, **{"max_lr": 0.1, **arguments})


def finish(search: RateSearch, trainer: Trainer) -> None:
    with search:
        while not search.done:
            search.step(trainer.step())


class OnDevice(torch.Tensor):
    """Stands in for a GPU's tensor, and notes the threads that have waited for its value."""

    is_cpu = False
    readers: set[threading.Thread] = set()

    def item(self) -> float:
        self.readers.add(threading.current_thread())
        return super().item()

    __float__ = item


class SearchTest(ScriptCase):
    def setUp(self) -> None:
        super().setUp()
        self.printed = self.enterContext(notices())

    def test_trials_and_retreats_leave_no_trace(self) -> None:
        """Training at the run's kept rates must give the same model, and the same points as the script logged."""
        draw = random.Random(0)
        for case in range(8):
            steps, spike = draw.randint(100, 600), draw.choice([0, 1]) * draw.randint(30, 100)
            options = {"warmup": draw.choice([0, 4]), "max_lr": draw.choice([0.1, 30]), "validate_every": 50}
            if case % 3 == 2:
                options |= {"controller": "autolrs", "settings": {"stage_steps": 50, "training_loss_stages": 1}}
            with self.subTest(steps=steps, spike=spike, **options), paceline.init() as run:
                trainer, kept = Trainer(), 0
                search = search_for(trainer, steps, **options)
                for _ in search.batches([None]):
                    kept += not search.in_trial
                    is_spike = 0 < spike <= kept < spike + (1 if case % 3 == 2 else 10) and not search.in_trial
                    loss = trainer.step()
                    run.log({"before": loss})
                    search.step(torch.nan if is_spike else loss)
                    search.log(train_loss=loss)
                run.finish()
                found = points(run.number)
                self.assertEqual([step for step, _ in found["lr"]], list(range(1, steps + 1)))
                assert_on_path(trainer.model, [rate for _, rate in found["lr"]])
                self.assertEqual(found["before"], found["train_loss"])
                self.assertEqual(found["script/train_loss"], found["train_loss"])

    def test_validation_gives_a_curve_and_a_result(self) -> None:
        for mode, sign, name in (("min", 1, "validation_loss"), ("max", -1, "validation_score")):
            trainer = Trainer()
            trainer.model.eval()
            first = sign * trainer.loss().item()
            trainer.model.train()
            search = RateSearch(
                trainer.model, trainer.optimizer, 200, lambda t=trainer, s=sign: s * t.loss(), mode=mode
            )
            finish(search, trainer)
            trainer.model.eval()
            curve, last = points(search.run)[name], sign * trainer.loss().item()
            self.assertEqual((curve[0][0], curve[-1], show(search.run)["results"][name]), (0, (200, last), last))
            self.assertAlmostEqual(curve[0][1], first)
            self.assertGreater(len(curve), 15)
            self.assertLess(last / first, 0.5)

    def test_a_scheduler_that_steps_is_named_at_once(self) -> None:
        schedulers = torch.optim.lr_scheduler
        for make in (lambda o: schedulers.StepLR(o, 1000), lambda o: schedulers.CosineAnnealingLR(o, 100)):
            trainer = Trainer()
            scheduler = make(trainer.optimizer)
            with search_for(trainer) as search:
                search.step(trainer.step())
                scheduler.step()
                with self.assertRaisesRegex(SearchError, type(scheduler).__name__):
                    trainer.step()
        trainer = Trainer()
        with search_for(trainer), self.assertRaisesRegex(SearchError, "changed it to 7"):
            trainer.replayed([7])

    def test_groups_keep_their_ratios_from_before_a_warm_up_and_may_be_added(self) -> None:
        for added_at in (3, 100):
            trainer, extra = Trainer(), nn.Parameter(torch.ones(()))
            first, norm, last = (list(layer.parameters()) for layer in trainer.model)
            optimizer = torch.optim.SGD([{"params": first, "lr": 0.1}, {"params": last, "lr": 0.01}], momentum=0.5)
            torch.optim.lr_scheduler.LambdaLR(optimizer, lambda step: step / 10)
            search, trainer.optimizer = RateSearch(trainer.model, optimizer, 200, trainer.loss, max_lr=0.1), optimizer
            for computed, _ in enumerate(search.batches([None])):
                if computed == added_at:
                    optimizer.add_param_group({"params": [*norm, extra], "lr": 0.05})
                optimizer.zero_grad()
                loss = trainer.loss() + extra.square()
                loss.backward()
                optimizer.step()
                for group, ratio in zip(optimizer.param_groups, (1, 0.1, 0.5), strict=False):
                    self.assertAlmostEqual(group["lr"] / search.rate, ratio)
                search.step(loss)
                if search.kept == 0 and computed > added_at and search._into_trial == 0:
                    self.assertEqual((extra.item(), norm[0].tolist()), (1, Trainer().model[1].weight.tolist()))
            search.close()
            self.assertEqual(show(search.run)["status"], "finished")
            self.assertLess(extra.item(), 1)

    def test_trials_see_the_same_batches_when_gradients_accumulate(self) -> None:
        for accumulate, is_told_each in ((1, False), (4, False), (4, True)):
            trainer, seen = Trainer(), []
            search = search_for(trainer, 60, max_lr=0.01, settings=SHORT, accumulate=accumulate)
            for count, batch in enumerate(search.batches(range(1000)), 1):
                seen += [batch] * search.in_trial
                if count % 4 == 0:
                    trainer.step()
                if count % 4 == 0 or is_told_each:
                    search.step(1 + count % 4)
            search.close()
            self.assertEqual(seen, list(range(24)) * 3 + list(range(144, 168)) * 2)
            self.assertEqual(values(search.run, "train_loss"), [2.5 if is_told_each else 1] * 60)

    def test_leaving_the_loop_early_is_no_error_and_leaves_the_kept_weights(self) -> None:
        for computed in (3, 18 + 7, 18 + 30 + 3):
            trainer = Trainer()
            search = search_for(trainer, 60, max_lr=0.01, settings=SHORT)
            for count, _ in enumerate(search.batches([None]), 1):
                search.step(trainer.step())
                if count == computed:
                    break
            before_close = copy.deepcopy(trainer.model)
            search.close()
            run, rates = show(search.run), values(search.run, "lr")
            self.assertEqual((run["status"], run["results"]["stopped_early"]), ("finished", True))
            self.assertEqual(len(rates), {3: 0, 25: 7, 51: 30}[computed])
            for model in (before_close, trainer.model):
                assert_same_weights(model, Trainer().replayed(rates).model)

    def test_a_loop_may_leave_the_batches_and_come_back(self) -> None:
        whole, pieces = Trainer(), Trainer()
        finish(search_for(whole), whole)
        with search_for(pieces) as search:
            while not search.done:
                for _ in itertools.islice(search.batches([None]), 7):
                    search.step(pieces.step())
        assert_same_weights(whole.model, pieces.model)

    def test_a_loop_of_a_fixed_length_is_told_at_its_start(self) -> None:
        trainer = Trainer()
        with search_for(trainer) as search:
            for _ in range(2):
                search.step(trainer.step())
            self.assertRegex(self.printed.getvalue(), "To keep 200 steps, the search computes about 2[0-2][0-9]")
            for _ in range(198):
                search.step(trainer.step())
        self.assertRegex(self.printed.getvalue(), "ends early, with 1.. of its 200")
        self.assertEqual(show(search.run)["status"], "finished")

    def test_an_error_fails_the_run_with_its_traceback(self) -> None:
        trainer = Trainer()
        with self.assertRaisesRegex(SearchError, "schedule.min_lr"):
            search_for(trainer, min_lr=500)
        with self.assertRaises(ZeroDivisionError), search_for(trainer) as search:
            search.step(trainer.step())
            search.step(1 / 0)
        self.assertEqual(show(search.run)["status"], "failed")
        self.assertIn("search.step(1 / 0)", command("log", search.run))
        assert_same_weights(trainer.model, Trainer().model)

    def test_the_search_logs_as_a_run_does(self) -> None:
        trainer = Trainer()
        search = search_for(trainer, 20)
        run = paceline.init(name="later", config={"width": 4})
        finish(search, trainer)
        search.log({"val": {"f1": 0.5}, "text": "a", "vector": torch.ones(3), **{f"m{i}": i for i in range(300)}})
        search.log({"a": 1}, step=10)
        run.finish()
        found = points(search.run)
        self.assertEqual((found["val/f1"], found["m299"], found["a"]), ([(20, 0.5)], [(20, 299)], [(10, 1)]))
        self.assertEqual([(run.name, run.config["width"]) for run in paceline.runs()], [("later", 4)])

    def test_each_search_has_a_run(self) -> None:
        paceline.init(name="joined")
        for steps in (20, 30, 40):
            trainer = Trainer()
            search = search_for(trainer, steps)
            while not search.done:
                search.step(trainer.step())
        self.assertEqual((search.run, show(2)["status"], len(values(2, "lr"))), (3, "finished", 30))
        search.close()
        self.assertEqual(paceline.run.name, "joined")

    def test_kept_steps_wait_for_neither_paceline_nor_the_device(self) -> None:
        trainer = Trainer()
        with search_for(trainer, 2000, validate_every=0) as search:
            while search.kept < 1000:
                search.step(trainer.step())
            search.state_dict()
            program, losses = paceline.run.outbox.sender._stream.child, []
            program.send_signal(signal.SIGSTOP)
            try:
                for _ in range(70):
                    loss = trainer.step().detach().as_subclass(OnDevice)
                    losses.append(torch.Tensor.item(loss.as_subclass(torch.Tensor)))
                    search.step(loss)
                    search.log(own=loss)
                    loss.zero_()
            finally:
                program.send_signal(signal.SIGCONT)
            while not search.done:
                search.step(trainer.step())
        self.assertNotIn(threading.main_thread(), OnDevice.readers)
        self.assertEqual((values(search.run, "train_loss")[1000:1070], values(search.run, "own")), (losses, losses))

    def test_training_goes_on_when_paceline_dies_and_no_point_is_lost(self) -> None:
        trainer, whole = Trainer(), Trainer()
        with search_for(trainer) as search:
            while not search.done:
                search.step(trainer.step())
                if search.kept == 120:
                    paceline.run.outbox.sender._stream.child.kill()
        command("import", *self.folder.glob("paceline-runs/*.jsonl"))
        finish(unharmed := search_for(whole), whole)
        self.assertEqual(show(search.run)["status"], "finished")
        for name in ("lr", "train_loss", "validation_loss"):
            torch.testing.assert_close(points(search.run)[name], points(unharmed.run)[name])
        torch.testing.assert_close(trainer.model.state_dict(), whole.model.state_dict())

    def whole_run(self) -> tuple[Shuffled, dict]:
        with paceline.init() as run:
            whole = Shuffled()
            whole.train()
        self.assertGreater(whole.computed, 1.05 * Shuffled.STEPS + 10)  # It has retreated.
        return whole, points(run.number)

    def test_a_killed_search_resumes_to_the_same_weights_and_points(self) -> None:
        whole, expected = self.whole_run()
        self.python(training.__file__, 130, 250, status=-signal.SIGKILL)
        wait_until(lambda: last_run()["status"] == "failed")
        with paceline.init(id="killed", resume="must") as run:
            resumed = Shuffled()
            resumed.load(run.folder / "checkpoint.pt")
            resumed.train()
        assert_same_weights(resumed.model, whole.model)
        self.assertEqual(points(run.number), expected)

    def test_a_search_resumes_from_any_step(self) -> None:
        whole, expected = self.whole_run()
        draw = random.Random(0)
        stops = {*draw.sample(range(1, 200), 8), *draw.sample(range(200, whole.computed), 2), 301, 310, 319}
        path = self.folder / "checkpoint.pt"
        for attempt, stop in enumerate([*sorted(stops), whole.computed, 0]):
            with paceline.init(id="again", resume="allow") as run:
                part = Shuffled()
                if run.resumed:
                    part.load(path)
                part.train(lambda part=part, stop=stop: part.computed == stop)
                if attempt % 2:
                    part.search.close()
                part.save(path)
        assert_same_weights(part.model, whole.model)
        self.assertEqual(points(run.number), expected)

    def test_a_launched_script_searches_in_its_own_run(self) -> None:
        example = Path(os.environ["PYTHONPATH"]) / "examples" / "spirals.py"
        run = json.loads(command("run", "--json", "--", sys.executable, "-B", example))
        self.assertEqual((run["status"], run["results"]["steps"], last_run()["id"]), ("finished", 1500, run["id"]))
        self.assertGreater(run["results"]["test_accuracy"], 0.95)

    def test_tensors_become_images_and_loader_workers_log(self) -> None:
        class Rows(torch.utils.data.Dataset):
            def __len__(self) -> int:
                return 4

            def __getitem__(self, index: int) -> int:
                paceline.log({"row": index}, step=index)
                return index

        batch = torch.randint(256, (3, 3, 4, 5), generator=torch.Generator().manual_seed(0))
        with self.without_paceline(), paceline.init() as run:
            loader = torch.utils.data.DataLoader(Rows(), num_workers=2, multiprocessing_context="fork")
            self.assertEqual(sum(loader).item(), 6)
            run.log({"sheet": paceline.Image(batch / 255), "half": torch.ones(2, 2, dtype=torch.bfloat16)})
        rows = [value for line in self.file_lines("points") for value in line["row"]["value"]]
        sheet, half = self.file_lines("media")
        image = PIL.Image.open(io.BytesIO(base64.b64decode(sheet["images"][0]["data"])))
        self.assertEqual((sorted(rows), image.size, sum(half["counts"])), ([0, 1, 2, 3], (15, 4), 4))
        self.assertEqual(list(image.getpixel((5 + 2, 3))), batch[1, :, 3, 2].tolist())

    def test_two_processes_under_torchrun_make_one_run(self) -> None:
        script = self.write("""
            import paceline, torch
            torch.distributed.init_process_group("gloo")
            rank = torch.distributed.get_rank()
            run = paceline.init(config={"width": 4})
            torch.manual_seed(rank)
            inputs = torch.randn(16, 2)
            model = torch.nn.parallel.DistributedDataParallel(torch.nn.Linear(2, 1))
            optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
            loss_of = lambda: (model(inputs) - inputs.sum(1, keepdim=True)).square().mean()
            search, computed, late = paceline.RateSearch(model, optimizer, 200, loss_of, max_lr=0.1), 0, 0
            for _ in search.batches([None]):
                optimizer.zero_grad()
                loss_of().backward()
                optimizer.step()
                computed += 1
                late += search.kept >= 170 or late > 0
                search.step(torch.nan if rank == 1 and 0 < late <= 10 else (1 + 2 * rank) / 1024)
                paceline.log({"rank": rank})
                if rank == 0 and computed % 7 == 0:
                    search.state_dict()
            torch.save([model.state_dict(), computed], f"{rank}.pt")
            if rank == 0:
                try:
                    paceline.RateSearch(model, optimizer, 200, rank_timeout=0.1)
                except paceline.SearchError as error:
                    print(error)
            torch.distributed.barrier()
            torch.distributed.destroy_process_group()
        """)
        os.environ["GLOO_SOCKET_IFNAME"] = "lo"
        launcher = ["-m", "torch.distributed.run", "--nproc-per-node=2", "--local-addr=127.0.0.1"]
        done = self.python(*launcher, "--rdzv-backend=c10d", "--rdzv-endpoint=127.0.0.1:0", script)
        self.assertIn("Only 1 of 2 ranks have made a RateSearch", done.stdout)
        first, second = torch.load("0.pt"), torch.load("1.pt")
        torch.testing.assert_close(first, second, atol=0, rtol=0)
        self.assertIn("Going back to step", command("log", 1))  # One rank's loss made both retreat.
        torch.testing.assert_close(first[0]["module.weight"], torch.ones(1, 2), atol=0.05, rtol=0)
        (run,) = paceline.runs()
        self.assertEqual((run.status, values(run.id, "train_loss")), ("finished", [2 / 1024] * 200))
        self.assertEqual(values(run.id, "rank"), [0] * 200)


if __name__ == "__main__":
    unittest.main()
