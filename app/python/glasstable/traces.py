"""The starter kit's module `traces`, which can be imported under either name."""

from traces import *  # noqa: F401, F403
