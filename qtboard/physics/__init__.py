"""Compiled kernels: the plank, the rink and their contacts. SI units throughout."""
