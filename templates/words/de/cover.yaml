proof_sources: Quellen {hash}
proof_sheet: Blatt {number} von {total}
proof_page: Seite {folio}
proof_changed: geändert seit Druck {number}
proof_moved: verschoben seit Druck {number}
proof_claim: "Geprüft: {claim}"
proof_false: "Falsch: {claim}"
