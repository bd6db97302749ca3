"""Whatever happens to the versions and prints that are kept beside a deck, it still opens, saves and prints."""

import base64
import json
import shutil
import zlib
from pathlib import Path

from chefdeck.editor.dispatch import Dispatcher
from chefdeck.editor.folder import Folder
from tests.decks import quiz_deck, save
from tests.fuzz.mutations import VALUES, WORDS, members_of, spoilt_bytes, spoilt_data, zip_of
from tests.fuzz.outcomes import asking
from tests.fuzz.samples import FROZEN

KEPT = Path(".chefdeck/decks/deck.yaml")
ODD = [*VALUES, *WORDS, float("nan"), float("inf"), 10**400]


def spoilt_json(data, rng):
    read = json.loads(data)
    if isinstance(read.get("record"), str) and rng.random() < 0.6:
        prefix, _, packed = read["record"].partition(":")
        record = zlib.compress(spoilt_json(zlib.decompress(base64.b64decode(packed)), rng))
        return json.dumps(read | {"record": f"{prefix}:{base64.b64encode(record).decode()}"}).encode()
    return json.dumps(spoilt_data(read, rng, ODD)).encode()


def damage(path, rng):
    way = rng.randrange(10)
    if path.is_dir():
        shutil.rmtree(path)
        path.write_text("a file where a folder was")
    elif way == 0:
        path.unlink()
        path.mkdir()
    elif way == 1:
        path.write_bytes(rng.choice([b"", b"\0" * 99, b"[" * 100_000, b"null"]))
    elif path.suffix == ".json" and way > 2:
        path.write_bytes(spoilt_json(path.read_bytes(), rng))
    elif path.suffix == ".zip":
        members = {
            name: data if name == "about.json" else b"%PDF" for name, data in members_of(path.read_bytes()).items()
        }
        spoilt = members | {"about.json": spoilt_json(members["about.json"], rng)}
        path.write_bytes(zip_of(spoilt) if way > 5 else spoilt_bytes(zip_of(members), rng))
    else:
        path.write_bytes(spoilt_bytes(path.read_bytes(), rng))


def test_damage(fuzz, caplog):
    def trial(rng):
        save(quiz_deck(1), Path("deck.yaml"))
        shutil.copytree(FROZEN / "kept-prints", KEPT)
        shutil.copytree(FROZEN / "versions", KEPT / "versions")
        shutil.copy(FROZEN / "origin.json", KEPT)
        kept = sorted(KEPT.rglob("*"))
        damage(
            rng.choice([KEPT, KEPT.parent, *kept, *[path for path in kept if path.suffix in (".json", ".zip")] * 4]),
            rng,
        )
        ask = asking(Dispatcher(Folder.around("deck.yaml")), caplog)

        state = ask("state")["result"]
        seen = ask("save", deck=state["deck"] | {"title": "Saved"}, seen=state["version"])["result"]
        assert "Saved" in Path("deck.yaml").read_text()
        assert ask("earlier-copies", of="quiz-chef")["status"] == 200
        for version in ask("versions")["result"]:
            ask("version", name=version["name"])
        history = ask("print-history")["result"]
        for snapshot in history["half_done"]:
            ask("print-part", snapshot=snapshot["id"], part="backs")
        for earlier in history["prints"]:
            assert ask("print-plan", order={"thing": "cards", "since": earlier["id"]})["status"] == 200
        assert ask("print-download", order={"thing": rng.choice(["cards", "cards", "answers"])})["result"]["file"]
        for version in ask("versions")["result"][-1:]:
            ask("bring-back", name=version["name"], seen=seen)

    fuzz(10, trial)
