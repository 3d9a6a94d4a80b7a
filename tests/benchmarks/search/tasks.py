"""The tasks on which the rate search is measured, and how far behind a sweep it may end.

The sealed ones were set aside before the search was designed. Work on it goes by the others alone.
"""

from dataclasses import dataclass
from pathlib import Path

from search.data import FOLDER

#: For each kind of score, the gap that counts as level and the one that must never be passed. The score is accuracy
#: or R² in %, or for a language model −100 ln(loss), in which a point is 1% of the loss.
MARGINS = {"accuracy": (0.3, 1.0), "r2": (1.0, 3.0), "language": (1.0, 3.0)}


@dataclass(frozen=True)
class Task:
    name: str
    family: str
    #: Steps or rounds that may be computed.
    budget: int
    #: A file of data.py, or a function of scripts.py.
    source: str
    #: As for --set, with spaces between them; or that function's arguments.
    settings: str
    score: str = "accuracy"
    is_sealed: bool = False

    @property
    def is_script(self) -> bool:
        return "." not in self.source

    @property
    def folder(self) -> Path:
        return FOLDER / ("sealed" if self.is_sealed else "open")

    @property
    def options(self) -> dict[str, str]:
        return dict(setting.split("=") for setting in self.settings.split())


def sealed(*fields: object) -> Task:
    return Task(*fields, is_sealed=True)


SMALL = "fashion-14.npz"
BATCH, KIND, MOMENTUM = "optimizer.batch_size", "optimizer.kind", "optimizer.momentum"
LSTM = "model.kind=lstm model.hidden=32 model.embedding=16 data.context=12 data.validation=500"
ROUNDS = "method=federated model.hidden=48 federated.clients=20 federated.clients_per_round=5 federated.local_steps=10"
SERVER = "method=parameter-server server.workers=2 server.shards=1"

TASKS = [
    Task("plain", "images, MLP", 3000, SMALL, "model.hidden=128,64"),
    Task("deep-heavy", "images, MLP", 3000, SMALL, f"model.hidden=32,32,32,32,32,32,32,32 {MOMENTUM}=0.99 {BATCH}=64"),
    Task("large-batch", "images, MLP", 150, SMALL, f"model.hidden=128,64 {BATCH}=1024"),
    Task("batch-norm", "images, MLP", 2000, SMALL, f"model.hidden=96,48 model.batch_norm=true {KIND}=adamw {BATCH}=64"),
    Task("small-batch", "images, MLP", 20000, SMALL, f"model.hidden=48 {MOMENTUM}=0 {BATCH}=8"),
    sealed("deep-rmsprop", "images, MLP", 800, SMALL, f"model.hidden=64,64,64,64 {KIND}=rmsprop {BATCH}=256"),
    Task("lenet", "images, LeNet", 1500, "fashion.npz", f"model.kind=lenet {BATCH}=32 data.validation=1000"),
    Task("lenet-short", "images, LeNet", 300, "fashion.npz", f"model.kind=lenet {KIND}=adam data.validation=1000"),
    sealed(
        "lenet-nesterov",
        "images, LeNet",
        1200,
        "fashion.npz",
        f"model.kind=lenet {MOMENTUM}=0.95 optimizer.nesterov=true {BATCH}=64 data.validation=1000",
    ),
    Task("satellite-500", "small tables", 1500, "satellite-500.csv", f"model.hidden=128,64 {BATCH}=32"),
    Task("dna-400", "small tables", 500, "dna-400.csv", f"model.hidden=128,64 {KIND}=adam {BATCH}=32"),
    sealed("letters-800", "small tables", 2000, "letters-800.csv", f"model.hidden=128,64 {KIND}=adamw {BATCH}=16"),
    Task("letters", "large tables", 4000, "letters.csv", f"model.hidden=96,96 {KIND}=adam"),
    Task("satellite", "large tables", 3000, "satellite.csv", f"model.hidden=64,64,64 {KIND}=adagrad {BATCH}=32"),
    Task("letters-linear", "large tables", 100, "letters.csv", f"model.kind=linear {BATCH}=512"),
    sealed("clusters", "large tables", 6000, "clusters.csv", f"model.hidden=96,64,32 {MOMENTUM}=0.5 {BATCH}=64"),
    Task("friedman", "regression", 3000, "friedman.csv", f"model.hidden=64,64 {BATCH}=64", "r2"),
    Task("friedman-400", "regression", 3000, "friedman-400.csv", f"model.hidden=128,64 {BATCH}=64", "r2"),
    sealed(
        "edges",
        "regression",
        500,
        "edges.csv",
        f"model.hidden=64,64,64 {KIND}=adam {BATCH}=512 data.task=regression",
        "r2",
    ),
    sealed(
        "edges-600",
        "regression",
        2000,
        "edges-600.csv",
        f"model.hidden=128,64 {MOMENTUM}=0.98 {BATCH}=32 data.task=regression",
        "r2",
    ),
    Task("lstm", "LSTM", 800, "kjv.txt", f"{LSTM} {KIND}=adam {BATCH}=16", "language"),
    sealed(
        "lstm-sgd",
        "LSTM",
        600,
        "kjv.txt",
        f"{LSTM} optimizer.clip_norm=1 optimizer.weight_decay=0 {BATCH}=32",
        "language",
    ),
    Task("transformer", "transformer", 500, "transformer", "layers=1 batch=16", "language"),
    sealed("transformer-2", "transformer", 400, "transformer", "layers=2 batch=24", "language"),
    Task("summed-loss", "scripts", 1500, "perceptron", "scale=64 offset=0"),
    Task("faint-loss", "scripts", 1500, "perceptron", "scale=0.02 offset=100"),
    Task("no-validation", "scripts", 1000, "perceptron", "scale=1 offset=0 validates=0"),
    sealed("fine-tuning", "fine-tuning", 300, "fine_tuning", "kind=adamw rows=3000"),
    sealed("fine-tuning-sgd", "fine-tuning", 600, "fine_tuning", "kind=sgd rows=1000"),
    Task("fedavg", "federated, plain", 100, SMALL, f"{ROUNDS} {BATCH}=32"),
    Task(
        "fedprox-skewed",
        "federated, plain",
        100,
        "letters.csv",
        f"{ROUNDS} federated.algorithm=fedprox federated.alpha=0.1 {MOMENTUM}=0",
    ),
    Task(
        "fedadam-skewed",
        "federated, adaptive",
        100,
        SMALL,
        f"{ROUNDS} federated.algorithm=fedadam federated.alpha=0.1 {BATCH}=32",
    ),
    sealed(
        "fedyogi",
        "federated, adaptive",
        150,
        "clusters.csv",
        f"{ROUNDS} federated.algorithm=fedyogi {MOMENTUM}=0 {BATCH}=32",
    ),
    sealed("downpour", "parameter server", 3000, SMALL, f"{SERVER} model.hidden=64,32 {BATCH}=64"),
    sealed(
        "server-adagrad", "parameter server", 2000, "letters.csv", f"{SERVER} server.rule=adagrad model.hidden=96,48"
    ),
]
