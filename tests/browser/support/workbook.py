import io

import openpyxl


def small_workbook():
    book, content = openpyxl.Workbook(), io.BytesIO()
    for row in [("연도", "기온"), *((1940 + n, 10 + n % 5) for n in range(80))]:
        book.active.append(row)
    book.save(content)
    return content.getvalue()
