proof_sources: sources {hash}
proof_sheet: feuille {number} sur {total}
proof_page: page {folio}
proof_changed: modifiée depuis le tirage {number}
proof_moved: déplacée depuis le tirage {number}
proof_claim: "Vérifié : {claim}"
proof_false: "Faux : {claim}"
