chapters: italian
layout: booklet
