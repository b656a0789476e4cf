"""The yardstick for printing: the recursion as every textbook gives it."""

import sys


def hanoi(n, source, dest, spare):
    if n == 1:
        print(f"move disk 1 from {source} to {dest}")
    else:
        hanoi(n - 1, source, spare, dest)
        print(f"move disk {n} from {source} to {dest}")
        hanoi(n - 1, spare, dest, source)


hanoi(int(sys.argv[1]), "A", "C", "B")
