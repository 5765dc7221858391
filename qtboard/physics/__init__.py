"""The physics engines, compiled with numba: `plank` for shuffleboard and `rink` for air hockey. SI units throughout."""
