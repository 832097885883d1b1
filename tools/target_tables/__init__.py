"""What tools/measure_targets.py and tools/compare_targets.py are made of."""
