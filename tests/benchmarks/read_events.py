"""Prints as JSON what TensorBoard's own reader finds in the folder of one run."""

import json
import sys

from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

reader = EventAccumulator(sys.argv[1], {"scalars": 0}).Reload()
scalars = {tag: [(event.step, event.value) for event in reader.Scalars(tag)] for tag in reader.Tags()["scalars"]}
settings = reader.Tensors("settings")[0].tensor_proto.string_val[0].decode()
print(json.dumps({"scalars": scalars, "settings": json.loads(settings)}))
