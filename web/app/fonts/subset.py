"""Remakes the site's typefaces and their licence from npm's packages. It needs fonttools[woff]."""

import io
import subprocess
import tarfile
import tempfile
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

HERE = Path(__file__).parent

LATIN = "".join(chr(code) for code in [*range(0x20, 0x7F), *range(0xA0, 0x100)])
CZECH_AND_NAMES = "ČčĎďĚěŇňŘřŠšŤťŮůŽžĹĺĽľŔŕŁłŐőŰű"
PUNCTUATION = "‐‑–—‘’‚“”„•…′″‹›\u2009\u202f"
SMALL = "⁰⁴⁵⁶⁷⁸⁹⁺⁻ⁿᵈᵏ₀₁₂₃₄₅₆₇₈₉⁄"
TEXT = LATIN + CZECH_AND_NAMES + PUNCTUATION + SMALL + "αβεπσωΔΣ−≈≠≤≥"
# A sign that is drawn from the one mathematical face looks the same in every other.
SIGNS = "←↑→↓↔⇑⇓⇒⤊⤋⟰⟱∅∈∑−∓∕∗∙√∞∣∥‖≈≠≡≤≥≦≧⩽⩾⊕⋅⋆⁎⌀⧾⧿⨯⅛⅜⅝⅞■□▪▲△▴▸▼▾◆◇○●◦★☆✓♔♘♚♞"

STIX_TEXT = "@expo-google-fonts/stix-two-text@0.4.2"
STIX_MATH = "@fontsource/stix-two-math@5.3.0"
SOURCE_SANS = "source-sans@3.52.0"
SOURCE_CODE = "source-code-pro@2.42.0"

# Each face: its family, its style, its package, the file in that, and the characters to keep.
FACES = [
    ("Serif", "Regular", STIX_TEXT, "400Regular/STIXTwoText_400Regular.ttf", TEXT),
    ("Serif", "Bold", STIX_TEXT, "600SemiBold/STIXTwoText_600SemiBold.ttf", TEXT),
    ("Serif", "Italic", STIX_TEXT, "400Regular_Italic/STIXTwoText_400Regular_Italic.ttf", TEXT),
    ("Sans", "Regular", SOURCE_SANS, "TTF/SourceSans3-Regular.ttf", TEXT + "←→"),
    ("Sans", "Bold", SOURCE_SANS, "TTF/SourceSans3-Semibold.ttf", TEXT + "←→"),
    ("Sans", "Italic", SOURCE_SANS, "TTF/SourceSans3-It.ttf", TEXT + "←→"),
    ("Mono", "Regular", SOURCE_CODE, "TTF/SourceCodePro-Regular.ttf", TEXT + "─│└├█░"),
    ("Signs", "Regular", STIX_MATH, "files/stix-two-math-latin-400-normal.woff2", SIGNS),
]
LICENCES = [(STIX_TEXT, "LICENSE_FONT"), (SOURCE_SANS, "LICENSE.md"), (SOURCE_CODE, "LICENSE.md")]
CREDIT = """\
Plyground's typefaces are subsets, renamed as their licence asks:

Plyground Serif is from STIX Two Text, and Plyground Signs from STIX Two Math.
Plyground Sans is from Source Sans 3, and Plyground Mono from Source Code Pro.
"""


def download(package: str) -> tarfile.TarFile:
    with tempfile.TemporaryDirectory() as folder:
        name = subprocess.check_output(["npm", "pack", "--silent", package], cwd=folder, text=True)
        return tarfile.open(fileobj=io.BytesIO(Path(folder, name.strip()).read_bytes()))


def keep_only(font: TTFont, characters: str) -> None:
    # The default digits of all these faces are tabular and lining, so no feature need ask for that.
    options = subset.Options(layout_features=["kern", "liga"], hinting=False, name_IDs=[0, 5, 13, 14])
    options.drop_tables += ["MATH", "BASE", "STAT", "SVG ", "meta"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(text=characters)
    subsetter.subset(font)


def rename(font: TTFont, family: str, style: str) -> None:
    names = {1: family, 2: style, 3: f"{family} {style}", 4: f"{family} {style}"}
    names[6] = f"{family}-{style}".replace(" ", "")
    for number, name in names.items():
        font["name"].setName(name, number, 3, 1, 0x409)


def centre_capitals(font: TTFont) -> None:
    """Gives a line the same height on every system, with a capital or a digit in its middle."""
    metrics = font["OS/2"]
    margin = (round(1.15 * font["head"].unitsPerEm) - metrics.sCapHeight) // 2
    font["hhea"].ascent = metrics.sTypoAscender = metrics.sCapHeight + margin
    font["hhea"].descent = metrics.sTypoDescender = -margin
    font["hhea"].lineGap = metrics.sTypoLineGap = 0
    metrics.version = max(metrics.version, 4)
    metrics.fsSelection |= 1 << 7  # USE_TYPO_METRICS, for Windows


def main() -> None:
    packages = {name: download(name) for name in {face[2] for face in FACES}}
    for family, style, package, file, characters in FACES:
        font = TTFont(packages[package].extractfile(f"package/{file}"), recalcTimestamp=False)
        keep_only(font, characters)
        rename(font, f"Plyground {family}", style)
        if family == "Sans":
            # Source Sans is small for its size, and Safari 16 has no size-adjust.
            font["head"].unitsPerEm = 940
        centre_capitals(font)
        font.flavor = "woff2"
        font.save(HERE / f"{family}-{style}.woff2".lower())

    texts = [CREDIT]
    for package, file in LICENCES:
        texts.append(packages[package].extractfile(f"package/{file}").read().decode().replace("\r", ""))
    (HERE / "fonts-licence.txt").write_text("\n\n".join(texts), encoding="utf-8")


main()
