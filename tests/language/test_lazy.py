from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from skimlight.language.lazy import lazy


def test_a_value_is_worked_out_once_and_no_instance_waits_for_another():
    both_inside = Barrier(2, timeout=60)

    class Book:
        @lazy
        def index(self):
            both_inside.wait()
            return []

    books = [Book(), Book()]
    with ThreadPoolExecutor(2) as pool:
        first, _ = pool.map(lambda book: book.index, books)
    assert books[0].index is first
