"""Imports what TensorBoard's own writer wrote."""

import json
import tempfile
import unittest
from pathlib import Path

import numpy as np
from program import attempt, paceline, points, show
from torch.utils.tensorboard import SummaryWriter


def imported(folder):
    return json.loads(paceline("import", "--tensorboard", folder, "--json"))


class TensorBoardTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def test_each_folder_is_a_run_once(self):
        with SummaryWriter(self.folder / "a") as writer:
            for step in range(3):
                writer.add_scalar("train/loss", 2.0**-step, step)
                writer.add_scalar("third", step / 3, step, new_style=True, double_precision=True)
            writer.add_image("picture", np.ones((3, 4, 4)), 1)
            writer.add_pr_curve("curve", np.array([0, 1]), np.array([0.2, 0.8]), 1)
            writer.add_hparams({"lr": 0.1, "kind": "sgd", "depth": 3}, {}, run_name=".")
        with SummaryWriter(self.folder / "b" / "c") as writer:
            writer.add_scalar("x", 1, 0)
        first, second = imported(self.folder)
        self.assertEqual([first["name"], second["name"]], ["a", "b/c"])
        self.assertEqual(first["experiment"]["params"], {"lr": 0.1, "kind": "sgd", "depth": 3})
        self.assertEqual([run["id"] for run in imported(self.folder)], [first["id"], second["id"]])
        self.assertEqual(points(first["id"])["train/loss"], [(0, 1), (1, 0.5), (2, 0.25)])
        self.assertEqual(points(first["id"])["third"], [(0, 0), (1, 1 / 3), (2, 2 / 3)])
        self.assertIn("“curve” is left out", paceline("log", first["id"]))
        (picture,) = Path(show(first["id"])["folder"], "media").iterdir()
        self.assertTrue(picture.read_bytes().startswith(b"\x89PNG"))

    def test_a_later_file_is_a_resume(self):
        for value, steps in enumerate([range(4), range(2, 5)]):
            with SummaryWriter(self.folder) as writer:
                for step in steps:
                    writer.add_scalar("loss", value, step)
            (run,) = imported(self.folder)
        self.assertEqual(points(run["id"])["loss"], [(0, 0), (1, 0), (2, 1), (3, 1), (4, 1)])

    def test_a_cut_file_is_read_and_a_damaged_one_named(self):
        with SummaryWriter(self.folder) as writer:
            for step in range(3):
                writer.add_scalar("loss", step, step)
        (file,) = self.folder.iterdir()
        whole = file.read_bytes()
        file.write_bytes(whole[:-5])
        self.assertEqual(points(imported(self.folder)[0]["id"])["loss"], [(0, 0), (1, 1)])
        file.write_bytes(whole[:-6] + bytes([whole[-6] ^ 1]) + whole[-5:])
        done = attempt("import", "--tensorboard", self.folder)
        self.assertEqual(done.returncode, 1)
        self.assertIn(f"{file.name}” is damaged at byte", done.stderr)


if __name__ == "__main__":
    unittest.main()
