proof_sources: sources {hash}
proof_sheet: sheet {number} of {total}
proof_page: page {folio}
proof_changed: changed since printing {number}
proof_moved: moved since printing {number}
proof_claim: "Checked: {claim}"
proof_false: "False: {claim}"
