"""The builder, the stepper and the quick answer; also the components that every other app draws with."""
