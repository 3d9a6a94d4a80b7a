"""Ten real tables with all defaults, beside scikit-learn's linear model, MLP and gradient boosting."""

import os
import statistics
import sys
import tempfile
import warnings
from pathlib import Path

import pandas as pd
import rdata
from harness import paceline, print_header, print_row
from sklearn import datasets
from sklearn.compose import TransformedTargetRegressor, make_column_selector, make_column_transformer
from sklearn.ensemble import HistGradientBoostingClassifier, HistGradientBoostingRegressor
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.model_selection import train_test_split
from sklearn.neural_network import MLPClassifier, MLPRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

LONG = True
MLBENCH = Path(os.environ.get("MLBENCH", "/usr/lib/R/site-library/mlbench/data"))
LABELS = {
    "Ionosphere": "Class",
    "BostonHousing": "medv",
    "PimaIndiansDiabetes": "diabetes",
    "Vehicle": "Class",
    "DNA": "Class",
    "Satellite": "classes",
    "LetterRecognition": "lettr",
    "Shuttle": "Class",
}
REGRESSIONS = {"BostonHousing", "Diabetes"}
MOST_ROWS = 50_000


def tables() -> dict[str, pd.DataFrame]:
    """By size. The label of each is called target."""
    if not MLBENCH.is_dir():
        sys.exit("Install Debian's r-cran-mlbench, or set MLBENCH to the folder of its .rda files.")
    found = {
        name: rdata.read_rda(MLBENCH / f"{name}.rda")[name].rename(columns={label: "target"}).head(MOST_ROWS)
        for name, label in LABELS.items()
    }
    found["Diabetes"] = datasets.load_diabetes(as_frame=True, scaled=False).frame
    found["BreastCancer"] = datasets.load_breast_cancer(as_frame=True).frame
    return dict(sorted(found.items(), key=lambda entry: len(entry[1])))


def peer_scores(train: pd.DataFrame, test: pd.DataFrame, is_regression: bool, seed: int) -> list[float]:
    if is_regression:
        network = TransformedTargetRegressor(MLPRegressor(random_state=seed), transformer=StandardScaler())
        models = [Ridge(), network, HistGradientBoostingRegressor(random_state=seed)]
    else:
        boosting = HistGradientBoostingClassifier(random_state=seed, early_stopping=False, l2_regularization=1)
        models = [LogisticRegression(max_iter=1000), MLPClassifier(random_state=seed), boosting]
    encoding = make_column_transformer(
        (StandardScaler(), make_column_selector(dtype_include="number")),
        remainder=OneHotEncoder(handle_unknown="ignore", sparse_output=False),
    )
    return [
        make_pipeline(encoding, model)
        .fit(train.drop(columns="target"), train["target"])
        .score(test.drop(columns="target"), test["target"])
        for model in models
    ]


def scores(table: pd.DataFrame, is_regression: bool, seed: int) -> list[float]:
    """Paceline's, then the peers'. All read the same two files, and none sees the test file before its score."""
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder) / "train.csv", Path(folder) / "test.csv"]
        strata = None if is_regression else table["target"]
        for rows, file in zip(train_test_split(table, random_state=seed, stratify=strata), files, strict=True):
            rows.to_csv(file, index=False)
        results = paceline("defaults", {"data.source": files[0], "data.test": files[1], "seed": seed}).results
        train, test = map(pd.read_csv, files)
    return [results["test_r2" if is_regression else "test_accuracy"], *peer_scores(train, test, is_regression, seed)]


def run() -> None:
    warnings.simplefilter("ignore")
    print("Accuracy or R² in percent, on a quarter of the rows: the mean of five splits, or of one above 5,000 rows.\n")
    print_header("Table", "Rows", "Paceline", "Linear", "MLP", "The better of those", "Gradient boosting")
    lines = []
    for name, table in tables().items():
        splits = [scores(table, name in REGRESSIONS, seed) for seed in range(5 if len(table) <= 5000 else 1)]
        own, linear, network, boosting = (100 * statistics.mean(column) for column in zip(*splits, strict=True))
        lines.append((own, linear, network, max(linear, network), boosting))
        print_row(name + (" (R²)" if name in REGRESSIONS else ""), f"{len(table):,}", *(f"{x:.1f}" for x in lines[-1]))
    print_row("Mean", "", *(f"{statistics.mean(column):.1f}" for column in zip(*lines, strict=True)))
