"""Each feature through HTTP, Python and the command line."""

import base64
import json
import tempfile
from pathlib import Path

import skimlight
from tests.backend_process import run_command, running_backend
from tests.benchmarks.inputs import saved_pages
from tests.benchmarks.timing import post, seconds
from tests.fake_model import completion, fake_model


def interfaces(inputs):
    """Milliseconds through HTTP, Python and a cold command line, without the answer model. The rewrite's is a fake."""
    with (
        fake_model() as model,
        running_backend("--model-url", model.url, "--model", "instant") as backend,
        tempfile.TemporaryDirectory() as folder,
    ):

        def saved(page):
            file = Path(folder, f"{page.file.stem}")
            file.write_text(page.html, encoding="utf-8")
            return file

        def timed(name, route, body, python, command):
            times = [
                route and seconds(post, backend, route, repeats=3, **body),
                seconds(python, repeats=3),
                seconds(lambda: run_command(*command).check_returncode()),
            ]
            print(f"  {name:34}" + "".join(f"{1000 * t:10.0f}" if t else " " * 10 for t in times), flush=True)

        def single(name, document, file, **options):
            flags = [part for option, value in options.items() for part in (f"--{option}", value)]
            body = {"document": document, **options}
            timed(name, "summary", body, lambda: skimlight.summarize(file, **options), ["summarize", file, *flags])

        def rewrite(name, page):
            file, flags = saved(page), ["--rewrite", "--model-url", model.url, "--model", "instant"]
            model.answer(completion(" ".join(sentence.text for sentence in skimlight.summarize(file).sentences)))
            python = lambda: skimlight.rewrite(file, model_url=model.url, model="instant")  # noqa: E731
            timed(name, "rewrite", {"document": page.document}, python, ["summarize", file, *flags])

        def digest(pages):
            files, body = [*map(saved, pages)], {"documents": [page.document for page in pages]}
            timed(f"digest of {len(pages)} pages", "digest", body, lambda: skimlight.digest(files), ["digest", *files])

        def evaluate(pages):
            corpus = Path(folder, "corpus.jsonl")
            records = ({"id": str(n), "text": p.text, "references": [p.text[:300]]} for n, p in enumerate(pages))
            corpus.write_text("\n".join(map(json.dumps, records)))
            python = lambda: skimlight.evaluate(corpus, methods=["auto"])  # noqa: E731
            timed(f"evaluate {len(pages)} documents", None, {}, python, ["evaluate", corpus, "--method", "auto"])

        print(f"  {'':34}{'HTTP':>10}{'Python':>10}{'command':>10}")
        for size, page in (("short article", inputs.small), ("usual article", inputs.usual), ("novel", inputs.book)):
            single(f"summary, {size}", page.document, saved(page))
            single(f"long summary, {size}", page.document, saved(page), length="long")
            single(f"question, {size}", page.document, saved(page), query=page.question)
            rewrite(f"rewrite, {size}", page)
        for file in sorted(inputs.folder.glob("documents/*")):
            single(f"summary, {file.suffix} file", {"data": base64.b64encode(file.read_bytes()).decode()}, file)
        results = saved_pages(inputs.folder, "serps")
        single("results page", results[len(results) // 2].document, saved(results[len(results) // 2]))
        for count in (10, 100):
            digest(inputs.spread(count))
        for count in (10, 100):
            evaluate(inputs.spread(count))
