"""Makes every small change to a solution that the rules below describe, one at a time."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

ARGUMENTS = r"\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)"

# A pattern, and what may stand in its place.
RULES: list[tuple[str, list[str]]] = [
    # Operators
    (r" < ", [" <= ", " > "]),
    (r" <= ", [" < ", " >= "]),
    (r" > ", [" >= ", " < "]),
    (r" >= ", [" > ", " <= "]),
    (r" == ", [" != "]),
    (r" != ", [" == "]),
    (r" && ", [" || "]),
    (r" \|\| ", [" && "]),
    (r" \+ ", [" - "]),
    (r" - ", [" + "]),
    (r" \* ", [" / "]),
    (r" [/%] ", [" * "]),
    (r" \+= ", [" = "]),
    (r"(?<=[ (])!(?=[a-z])", [""]),
    (r"\.\.=", [".."]),
    # Narrower numbers
    (rf"f64::from{ARGUMENTS}", [r"(\g<0> as f32 as f64)"]),
    (r" as f64", [" as f32 as f64", " as u16 as f64"]),
    (r" as u(32|64)", [r" as u16 as u\1"]),
    (r"(?<=: )u64(?=,$)", ["u32"]),
    (r"\.seconds\(\)", [".seconds() as i32 as i64"]),
    # Similar names
    (r"\bMin(?=::|Fn)", ["Max"]),
    (r"\b(Max|Mean)(?=::|Fn)", ["Min"]),
    (r"\bSum(?=::)", ["Max"]),
    (r"\.max\(", [".min("]),
    (r"\.all\(", [".any("]),
    (r"\.floor\(", [".trunc(", ".round("]),
    (r"\.is_gt\(", [".is_ge(", ".is_lt("]),
    (r"\.sum\(\)", [".max().unwrap_or_default()"]),
    (r"\btrim\b", ["trim_start", "trim_end", "trim_ascii"]),
    (r"\bto_lowercase", ["to_ascii_lowercase"]),
    (r"\bis_alphanumeric", ["is_ascii_alphanumeric", "is_alphabetic"]),
    (r"\bsplit_once", ["rsplit_once"]),
    (r"\bsplit_whitespace\(\)", ["split(' ')"]),
    (r"\bstarts_with", ["contains"]),
    (r"_be_bytes", ["_le_bytes"]),
    (r"\baccumulating_", ["discarding_"]),
    (r"\bdiscarding_", ["accumulating_"]),
    (r"::Truncated", ["::Overlong"]),
    (r"::Overlong", ["::Truncated"]),
    (r"::Early", ["::OnTime"]),
    (r"::No(Comma|Station)", ["::BadNumber"]),
    (r"Duration::ZERO", ["Duration::from_millis(1)"]),
    (r"\bfrom_secs\(([\d_]+)\)", [r"from_millis(\1 * 1000 - 1)", r"from_millis(\1 * 1000 + 1)"]),
    # Something left out
    (rf"\.(apply|filter|then|triggering|with_\w+){ARGUMENTS}", [""]),
    (r"\.(without_defaults|abs|to_lowercase)\(\)", [""]),
    (r"(?<=^    ) *(?!let |return|type |pub )[*a-z].*;$", [""]),
]
NUMBER = r"(?<![\w.])\d[\d_]*(\.\d+)?(?![\w])|(?<=\.\.)\d[\d_]*(\.\d+)?"
# Comments, attributes, imports and the messages of panics have no say in a result.
IGNORED = r'//.*|#\[.*|^use .*|expect\(".*?"\)|let reason = .*'
STRING = r'"[^"\n]*"'


@dataclass(frozen=True)
class Mutant:
    source: str
    # The changed line before and after, which stays the same when other lines move.
    name: str


def mutants_of(source: str) -> list[Mutant]:
    mutants: dict[str, Mutant] = {}
    for start, end, replacement in sorted(changes(source)):
        first, last = source.rfind("\n", 0, start) + 1, source.find("\n", end)
        before = source[first:last]
        after = source[first:start] + replacement + source[end:last]
        name = " ⇒ ".join(" ".join(text.split()) for text in [before, after]).strip()
        mutated = source[:first] + after + source[last:]
        mutants[mutated] = Mutant(mutated, name)
    return list(mutants.values())


def changes(source: str) -> Iterator[tuple[int, int, str]]:
    code = blank_out(IGNORED, source)
    for text in re.finditer(STRING, code):
        yield text.end() - 1, text.end() - 1, "?"
    code = blank_out(STRING, code)
    for number in re.finditer(NUMBER, code):
        for other in neighbours(number[0]):
            yield number.start(), number.end(), other
    for pattern, replacements in RULES:
        for match in re.finditer(pattern, code, re.MULTILINE):
            for replacement in replacements:
                yield match.start(), match.end(), match.expand(replacement)


def neighbours(number: str) -> list[str]:
    if "." in number:
        return [repr(float(number) + step) for step in [-1e-6, 1e-6]]
    return [str(int(number) + step) for step in [-1, 1]]


def blank_out(pattern: str, text: str) -> str:
    """Hides the matches from the rules, and leaves all else at its position."""
    return re.sub(pattern, lambda match: "§" * len(match[0]), text, flags=re.MULTILINE)
