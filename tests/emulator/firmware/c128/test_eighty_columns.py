"""Our editor on the VDC, against what x128 showed with Commodore's ROMs."""

from support.firmware import eighty_columns, transcripts


def test_the_editor_does_in_80_columns_what_the_original_did(compiled_core):
    recorded = transcripts.read(eighty_columns.RECORD)
    assert all(case.answer for case in recorded)
    assert transcripts.as_text(eighty_columns.replayed("ours")) == transcripts.as_text(recorded)
