"""Lightning and Hugging Face's Trainer, which must see only the kept steps of a search."""

import logging
import math
import os
import unittest
import warnings

os.environ["HF_HUB_OFFLINE"] = "1"

import paceline
import paceline.lightning
import paceline.transformers
import pytorch_lightning as pl
import torch
import torchmetrics
import transformers
from program import paceline as command
from program import points
from scripts import ScriptCase, notices
from torch import nn
from torch.utils.data import DataLoader, TensorDataset
from training import assert_same_weights

STEPS = 120
logging.getLogger("pytorch_lightning").setLevel(logging.ERROR)


class Module(pl.LightningModule):
    def __init__(self, width: int = 8, rates: list[float] | None = None, diverges_at: int = 0) -> None:
        super().__init__()
        self.save_hyperparameters("width")
        torch.manual_seed(0)
        self.net = nn.Sequential(nn.Linear(2, width), nn.Dropout(0.1), nn.Tanh(), nn.Linear(width, 1))
        self.rates, self.diverges_at, self.computed = rates, diverges_at, 0
        self.rows, self.outputs = torchmetrics.SumMetric(), []

    def training_step(self, batch: list[torch.Tensor], batch_idx: int) -> torch.Tensor:
        self.computed += 1
        loss = nn.functional.mse_loss(self.net(batch[0]), batch[1])
        self.rows(len(batch[0]))
        self.outputs.append(self.global_step)
        self.log_dict({"loss": loss, "rows": self.rows}, on_step=True, on_epoch=True)
        return loss * (torch.nan if self.computed == self.diverges_at else 1)

    def validation_step(self, batch: list[torch.Tensor]) -> None:
        self.log("val_loss", nn.functional.mse_loss(self.net(batch[0]), batch[1]))

    def configure_optimizers(self) -> object:
        optimizer = torch.optim.SGD(self.parameters(), lr=1.0, momentum=0.5)
        if self.rates is None:
            return optimizer
        scheduler = torch.optim.lr_scheduler.LambdaLR(optimizer, lambda step: [*self.rates, 0][step])
        return {"optimizer": optimizer, "lr_scheduler": {"scheduler": scheduler, "interval": "step"}}


class FrameworkCase(ScriptCase):
    def setUp(self) -> None:
        super().setUp()
        self.enterContext(notices())
        self.enterContext(warnings.catch_warnings(action="ignore"))


class LightningTest(FrameworkCase):
    def fit(self, module: Module, *callbacks: pl.Callback, checkpoint: object = None, **logger: object) -> dict:
        inputs = torch.randn(96, 2, generator=torch.Generator().manual_seed(0))
        rows = TensorDataset(inputs, inputs.sum(1, keepdim=True).sin())
        saver = pl.callbacks.ModelCheckpoint(filename="{step}", every_n_epochs=5, save_top_k=-1)
        self.trainer = pl.Trainer(
            max_epochs=STEPS // 6,
            accumulate_grad_batches=2,
            gradient_clip_val=1,
            log_every_n_steps=1,
            logger=paceline.lightning.PacelineLogger(**logger),
            callbacks=[pl.callbacks.LearningRateMonitor("step"), saver, *callbacks],
            accelerator="cpu",
            enable_progress_bar=False,
            enable_model_summary=False,
        )
        loaders = DataLoader(rows, 8, shuffle=True), DataLoader(rows, 48)
        self.trainer.fit(module, *loaders, ckpt_path=checkpoint)
        self.run_ = self.trainer.logger.experiment
        paceline.finish()
        return points(self.run_.number)

    def test_lightning_sees_a_run_at_the_kept_rates(self) -> None:
        searched = Module()
        found = self.fit(searched, paceline.lightning.RateSearchCallback(max_lr=0.3), name="searched")
        self.assertEqual(self.trainer.global_step, STEPS)
        self.assertGreater(searched.computed, 2 * STEPS)
        checkpoints = {path.name for path in self.run_.folder.rglob("*.ckpt")}
        self.assertEqual(checkpoints, {f"step={step}.ckpt" for step in (30, 60, 90, 120)})
        rates = [rate for _, rate in found["lr"]]
        self.assertEqual([rate for _, rate in found["lr-SGD"]], rates)

        plain = Module(rates=rates)
        expected = self.fit(plain)
        assert_same_weights(searched, plain)
        self.assertEqual({name: found[name] for name in expected}, expected)
        self.assertEqual(searched.outputs, plain.outputs)
        self.assertLess(found["val_loss"][-1][1], found["val_loss"][0][1] / 2)
        (run,) = paceline.runs("searched")
        self.assertEqual((run.status, run.config["width"]), ("finished", 8))

    def test_a_checkpoint_resumes_the_search(self) -> None:
        whole, resumed = Module(), Module()
        expected = self.fit(whole, paceline.lightning.RateSearchCallback(), id="job")
        (checkpoint,) = self.run_.folder.rglob("step=30.ckpt")
        found = self.fit(resumed, paceline.lightning.RateSearchCallback(), checkpoint=checkpoint, id="job")
        assert_same_weights(whole, resumed)
        self.assertEqual((found["lr"], found["val_loss"]), (expected["lr"], expected["val_loss"]))

    def test_steps_that_diverge_are_taken_again_out_of_sight(self) -> None:
        module = Module(diverges_at=200)
        found = self.fit(module, paceline.lightning.RateSearchCallback(max_lr=0.3))
        self.assertIn("Going back to step", command("log", self.run_.number))
        self.assertFalse(any(math.isnan(loss) for _, loss in found["train_loss"]))
        self.assertEqual((self.trainer.global_step, [step for step, _ in found["lr"]]), (STEPS, [*range(1, STEPS + 1)]))
        self.assertLess(max(loss for _, loss in found["val_loss"]), 1)

    def test_what_cannot_work_says_why(self) -> None:
        with self.assertRaisesRegex(paceline.SearchError, "gives a scheduler"):
            self.fit(Module(rates=[1.0]), paceline.lightning.RateSearchCallback())
        with self.assertRaisesRegex(paceline.SearchError, r"logs \['val_loss'\], but not 'accuracy'"):
            self.fit(Module(), paceline.lightning.RateSearchCallback("accuracy"))


class TransformersTest(FrameworkCase):
    def train(self, *callbacks: object, rates: list[float] | None = None, checkpoint: str | None = None) -> dict:
        transformers.set_seed(0)
        sizes = {"n_embd": 8, "n_layer": 1, "n_head": 1, "n_positions": 8, "bos_token_id": 0, "eos_token_id": 0}
        self.model = transformers.GPT2LMHeadModel(transformers.GPT2Config(vocab_size=10, **sizes))
        texts = [[(start + place) % 10 for place in range(8)] for start in range(64)]
        rows = [{"input_ids": text, "labels": text} for text in texts]
        arguments = transformers.TrainingArguments(
            "output",
            max_steps=STEPS,
            warmup_steps=4,
            learning_rate=2**-10,
            per_device_train_batch_size=4,
            gradient_accumulation_steps=2,
            eval_strategy="steps",
            eval_steps=20,
            save_steps=30,
            logging_steps=1,
            use_cpu=True,
            disable_tqdm=True,
            report_to=[],
            hub_token="hush-hush",
        )
        tracker = paceline.transformers.PacelineCallback(id="job" if callbacks else None)
        self.trainer = transformers.Trainer(
            self.model, arguments, train_dataset=rows, eval_dataset=rows[:8], callbacks=[*callbacks, tracker]
        )
        self.trainer.remove_callback(transformers.PrinterCallback)
        if rates:
            optimizer = self.trainer.create_optimizer()
            self.trainer.lr_scheduler = torch.optim.lr_scheduler.LambdaLR(optimizer, lambda at: [*rates, 0][at] * 2**10)
        self.trainer.train(checkpoint)
        paceline.finish()
        return points(tracker.run.number)

    def test_the_trainer_sees_a_run_at_the_kept_rates_and_resumes_it(self) -> None:
        found, searched = self.train(paceline.transformers.RateSearchCallback()), self.model
        self.assertEqual(self.trainer.state.global_step, STEPS)
        self.assertEqual(set(os.listdir("output")), {f"checkpoint-{step}" for step in (30, 60, 90, 120)})
        self.assertEqual(found["train/learning_rate"], found["lr"])
        self.assertEqual(found["train/loss"], found["train_loss"])
        self.assertEqual([rate * 2**12 for _, rate in found["lr"][:4]], [1, 2, 3, 4])
        self.assertLess(found["eval/loss"][-1][1], 0.5)
        (run,) = paceline.runs()
        self.assertEqual((run.status, run.config["max_steps"]), ("finished", STEPS))
        self.assertNotIn("hush", str(run.details))

        again = self.train(paceline.transformers.RateSearchCallback(), checkpoint="output/checkpoint-30")
        assert_same_weights(self.model, searched)
        self.assertEqual((again["lr"], again["eval/loss"]), (found["lr"], found["eval/loss"]))

        expected = self.train(rates=[rate for _, rate in found["lr"]])
        assert_same_weights(self.model, searched)
        for name in ("train/loss", "train/epoch", "train/grad_norm", "eval/loss"):
            self.assertEqual(found[name], expected[name], name)


if __name__ == "__main__":
    unittest.main()
