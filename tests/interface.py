"""Finds what programs and saved files may rely on. `python -m tests.interface` adds what is new to interface.yaml."""

import ast
import dataclasses
import inspect
import json
import sys
from contextlib import chdir
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import get_args, get_type_hints

import click
import yaml
from click.testing import CliRunner

import chefdeck
from chefdeck.cli import main

PINS = Path(__file__).with_suffix(".yaml")
_HEADING = """\
# What programs and saved files may rely on. `python -m tests.interface` adds to it; nothing is taken out.
# ! marks what is required. = marks a flag that takes a value, before its default; ... marks what may be repeated.
"""
_LIKE_GREEN = ("yellow", "orange", "red")  # the levels of a card are alike, so green stands for them all


def pinned():
    return yaml.safe_load(PINS.read_text(encoding="utf-8"))


def commands():
    context = click.Context(main)
    return {name: main.get_command(context, name) for name in main.list_commands(context)}


def flags_of(command):
    options = [each for each in command.params if isinstance(each, click.Option)]
    return sorted(flag for option in options for flag in (*option.opts, *option.secondary_opts))


def _usage(parameter):
    if isinstance(parameter, click.Argument):
        words = parameter.name.upper().removesuffix("S" if parameter.nargs < 0 else "")
    else:
        words = "/".join([*parameter.opts, *parameter.secondary_opts]) + ("" if parameter.is_flag else "=")
    if type(parameter.default) in (str, int, float) and parameter.default != "":
        words += str(parameter.default)
    words += "..." if parameter.multiple or parameter.nargs < 0 else ""
    return f"{words}!" if parameter.required else words


def usages():
    """Each command's arguments in their order, and then its flags."""
    found = {}
    for name, command in commands().items():
        arguments = [each for each in command.params if isinstance(each, click.Argument)]
        flags = [each for each in command.params if each not in arguments]
        found[name] = [*map(_usage, arguments), *sorted(map(_usage, flags))]
    return found


def _schemas():
    from chefdeck.source import scenarios, schemas
    from chefdeck.uno import label_sheets

    played = {f"{game} scenario": schema for game, schema in scenarios._SCHEMAS.items()}
    return schemas.PUBLISHED | played | {"label sheets": label_sheets._FILE}


def _entries(schema, above=""):
    """Each key's path, with its own schema and whether a file must have it."""
    schema = schema.get("items", schema)
    for key, inner in schema.get("properties", {}).items():
        if not (above == "cards." and key in _LIKE_GREEN):
            yield above + key, inner, key in schema.get("required", ())
            yield from _entries(inner, f"{above}{key}.")


def keys():
    from chefdeck.source import bundled

    found = {
        name: sorted(f"{path}!" if required else path for path, _, required in _entries(schema))
        for name, schema in _schemas().items()
    }
    words = bundled.read("spreadsheet-words.yaml")["en"]
    return found | {"spreadsheet": sorted(names[0] for names in (words["columns"] | words["late columns"]).values())}


def choices():
    """The words that a flag or a key takes, where they are not those of `bundled_names`."""
    from chefdeck.model.settings import Layout, Sides

    found = {"--layout": [*map(str, Layout)], "--side": [*map(str, Sides)]}
    for name, command in commands().items():
        for each in command.params:
            if isinstance(each.type, click.Choice):
                found[f"{name} {each.opts[-1]}"] = each.type.choices
    for name, schema in _schemas().items():
        for path, inner, _ in _entries(schema):
            if "enum" in inner and path not in ("format", "game"):
                found[f"{name} {path}"] = inner["enum"]
    return {name: sorted(words) for name, words in found.items()}


def bundled_names():
    from chefdeck.model.lengths import CARD_SIZES, PAPERS
    from chefdeck.rules.crazy.house_rules import HOUSE_RULES
    from chefdeck.source import bundled

    products = bundled.read("label-sheets.yaml")["products"]
    found = {
        "card sizes": [f"{name}={width:g}x{height:g}" for name, (width, height) in CARD_SIZES.items()],
        "decks": bundled.decks(),
        "fonts": [*bundled.fonts(), *bundled.LOOK_FONTS],
        "house rules": HOUSE_RULES,
        "icons": bundled.icons(),
        "label languages": [*bundled.labels(), *bundled.other_script_labels()],
        "label products": [str(code) for product in products for code in product["codes"]],
        "looks": bundled.looks(),
        "papers": PAPERS,
    }
    return {kind: sorted(names) for kind, names in found.items()}


def _signature(function):
    """Without the types, which name what is private."""
    plain = [each.replace(annotation=each.empty) for each in inspect.signature(function).parameters.values()]
    words, keywords_only = [], False
    for each in plain:
        if each.kind is each.KEYWORD_ONLY and not keywords_only:
            words.append("*")
            keywords_only = True
        if each.name != "self":
            words.append(f"{each.name}={str(each.default)!r}" if isinstance(each.default, str) else str(each))
    return words


def python_names():
    """A function's parameters; a class's bases, members and methods; and the keywords that `**flags` stands for."""
    from chefdeck.model.settings import PrintSettings

    found = {"**flags": sorted(field.name for field in dataclasses.fields(PrintSettings))}
    for name in chefdeck.__all__:
        public = getattr(chefdeck, name)
        if not isinstance(public, type):
            found[f"{name}()"] = _signature(public)
            continue
        ours = [base for base in public.__mro__ if base.__module__.startswith("chefdeck")]
        members = sorted({member for base in ours for member in vars(base) if not member.startswith("_")})
        bases = [kind.__name__ for kind in (Exception, ValueError, str, tuple) if issubclass(public, kind)]
        found[name] = [*(f"({base})" for base in bases), *(f".{member}" for member in members)]
        if hasattr(public, "push"):
            found[f"{name}()"] = _signature(public)
        for member in members:
            if inspect.isfunction(method := getattr(public, member)):
                found[f"{name}.{member}()"] = _signature(method)
    return found


def _arguments(taker, above=""):
    kinds = get_type_hints(taker)
    for name, each in inspect.signature(taker).parameters.items():
        if each.kind is not each.POSITIONAL_ONLY:
            yield above + name + ("!" if each.default is each.empty else "")
            for kind in (kinds[name], *get_args(kinds[name])):
                if dataclasses.is_dataclass(kind):
                    yield from _arguments(kind, f"{above}{name}.")


def requests():
    """The editor's routes with their methods, and what each request to `api/` takes."""
    from chefdeck.editor.calls import HANDLERS
    from chefdeck.editor.folder import Folder
    from chefdeck.editor.printing.orders import THINGS
    from chefdeck.editor.routes import make_app

    [mount] = make_app(Folder(Path()), "key").routes
    found = {route.path: sorted(route.methods) for route in mount.routes}
    found |= {f"/api/{name}": sorted(_arguments(handler)) for name, handler in HANDLERS.items()}
    return found | {f"order.options for {name}": sorted(_arguments(thing.options)) for name, thing in THINGS.items()}


@cache
def problem_codes():
    """Each literal that is given as, or assigned to, something called `code`."""
    files = Path(chefdeck.__file__).parent.rglob("*.py")
    nodes = [node for path in files for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))]
    places = {}  # of the parameter, by the name of its function
    for node in nodes:
        if isinstance(node, ast.FunctionDef):
            names = [each.arg for each in node.args.args if each.arg != "self"]
            if "code" in names and "message" in names:
                places[node.name] = names.index("code")
    values = []
    for node in nodes:
        if isinstance(node, ast.Call) and (name := getattr(node.func, "attr", getattr(node.func, "id", ""))) in places:
            values += node.args[places[name] : places[name] + 1]
        elif isinstance(node, ast.Assign):
            targets, given = (getattr(side, "elts", [side]) for side in (node.targets[0], node.value))
            values += [
                value for target, value in zip(targets, given, strict=False) if getattr(target, "id", "") == "code"
            ]
    either = [
        each for value in values for each in ((value.body, value.orelse) if isinstance(value, ast.IfExp) else [value])
    ]
    literals = {each.value for each in either if isinstance(each, ast.Constant)}
    return sorted(each for each in literals if each and isinstance(each, str))


def _paths(data, above=""):
    if isinstance(data, list):
        return {path for item in data for path in _paths(item, above)}
    paths = set()
    for key, value in data.items() if isinstance(data, dict) else ():
        path = above + ("green" if key in _LIKE_GREEN else key)
        paths |= _paths(value, f"{path}.") or {path}
    return paths


def json_fields():
    """The keys in what each pinned command line prints, as paths with dots. They run among the frozen samples."""
    found = {}
    with TemporaryDirectory() as scratch, chdir(PINS.with_name("format-1")):
        for line in pinned()["json"]:
            arguments = [*line.split(), *(["-o", scratch, "--force"] if line.startswith("uno") else [])]
            found[line] = sorted(_paths(json.loads(CliRunner().invoke(main, arguments, catch_exceptions=False).stdout)))
    return found


FINDERS = {
    "python": python_names,
    "flags": usages,
    "keys": keys,
    "choices": choices,
    "bundled": bundled_names,
    "json": json_fields,
    "requests": requests,
    "codes": lambda: {"problems": problem_codes()},
}


def lacking(found, wanted):
    """What `wanted` has and `found` has not."""
    whole = [name for name in wanted if name not in found]
    return whole + [
        f"{name}: {each}" for name in wanted if name in found for each in wanted[name] if each not in found[name]
    ]


def pin():
    before = pinned()
    now = {part: dict(sorted(find().items())) for part, find in FINDERS.items()}
    if gone := [f"{part}: {each}" for part in before for each in lacking(now[part], before[part])]:
        sys.exit(
            "\n  ".join(["These have gone. Bring each back, or unpin it by hand if no release has had it:", *gone])
        )
    text = yaml.safe_dump(now, default_flow_style=None, sort_keys=False, width=100)
    PINS.write_text(_HEADING + text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    pin()
