#!/usr/bin/env python3
"""Derives the bundled fonts from Inter. Needs fontTools.

Usage: make_fonts.py FOLDER_WITH_INTER_OTF_FILES

Qt cannot switch OpenType features before 6.7, so tabular digits are made the default here.
Contextual substitutions are dropped, because they would turn a user's "->" into an arrow.
"""
import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

FAMILY = "Chalkline Inter"


def tabular_glyphs(font):
    table = font["GSUB"].table
    record = next(r for r in table.FeatureList.FeatureRecord if r.FeatureTag == "tnum")
    mapping = {}
    for index in record.Feature.LookupListIndex:
        for part in table.LookupList.Lookup[index].SubTable:
            mapping.update(getattr(part, "ExtSubTable", part).mapping)
    return mapping


def derive(source, style):
    font = TTFont(source / f"Inter-{style}.otf", recalcTimestamp=False)
    tabular = tabular_glyphs(font)
    digits = {code: tabular[font.getBestCmap()[code]] for code in map(ord, "0123456789")}
    for table in font["cmap"].tables:
        if table.isUnicode():
            table.cmap.update(digits)

    cutter = subset.Subsetter(subset.Options(
        layout_features=["kern", "mark", "mkmk", "ccmp"], name_IDs=["*"], notdef_outline=True))
    cutter.populate(unicodes=[code for code in font.getBestCmap() if not 0xE000 <= code <= 0xF8FF])
    cutter.subset(font)

    for record in font["name"].names:
        if record.nameID in (1, 3, 4, 6, 16):
            family = FAMILY.replace(" ", "") if record.nameID == 6 else FAMILY
            record.string = record.toUnicode().replace("Inter", family)
    font.save(Path(__file__).parent / f"ChalklineInter-{style}.otf")


for weight in ("Regular", "Medium", "SemiBold"):
    derive(Path(sys.argv[1]), weight)
