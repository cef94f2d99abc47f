"""Hosted courses: packing the grader for a platform, and running it there."""
