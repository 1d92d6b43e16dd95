import io

import pikepdf

from builder.figures.pdf import add_form, to_form


def to_pdf(drawing):
    """One page of the drawing's natural size."""
    pdf, file = pikepdf.new(), io.BytesIO()
    page = pdf.add_blank_page(page_size=drawing.size)
    page.Resources = pikepdf.Dictionary(XObject=pikepdf.Dictionary(Figure=add_form(pdf, to_form(drawing))))
    page.Contents = pdf.make_stream(b"/Figure Do")
    pdf.save(file)
    return file.getvalue()
