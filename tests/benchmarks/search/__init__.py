"""The tasks, data and rivals of the rate_search suites."""
