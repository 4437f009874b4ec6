"""Makes all shipped weights with scikit-learn. It is not in the wheel."""
