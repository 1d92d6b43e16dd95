proof_sources: fuentes {hash}
proof_sheet: hoja {number} de {total}
proof_page: página {folio}
proof_changed: modificada desde la tirada {number}
proof_moved: desplazada desde la tirada {number}
proof_claim: "Comprobado: {claim}"
proof_false: "Falso: {claim}"
