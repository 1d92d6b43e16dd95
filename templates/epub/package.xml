<?xml version="1.0" encoding="utf-8"?>
<package xmlns="http://www.idpf.org/2007/opf" version="3.0" unique-identifier="identifier" xml:lang="{{ book.language }}"
  prefix="ibooks: http://vocabulary.itunes.apple.com/rdf/ibooks/vocabulary-extensions-1.0/">
<metadata xmlns:dc="http://purl.org/dc/elements/1.1/">
  <dc:identifier id="identifier">{{ identifier }}</dc:identifier>
{% for kind, title in (("main", book.title), ("subtitle", book.subtitle), ("edition", book.edition_title)) if title %}
  <dc:title id="{{ kind }}">{{ title }}</dc:title>
  <meta refines="#{{ kind }}" property="title-type">{{ kind }}</meta>
{% endfor %}
  <dc:language>{{ book.language }}</dc:language>
{% for name, value in (("creator", book.author), ("publisher", book.publisher), ("date", year)) if value %}
  <dc:{{ name }}>{{ value }}</dc:{{ name }}>
{% endfor %}
{% if book.isbn %}
  <dc:source>urn:isbn:{{ book.isbn|replace("-", "")|replace(" ", "") }}</dc:source>
{% endif %}
  <meta property="dcterms:modified">{{ modified }}</meta>
  {# Without this, Apple Books ignores embedded fonts. #}
  <meta property="ibooks:specified-fonts">true</meta>
  <meta property="schema:accessMode">textual</meta>
  <meta property="schema:accessMode">visual</meta>
  <meta property="schema:accessModeSufficient">textual,visual</meta>
{% if all_described %}
  <meta property="schema:accessModeSufficient">textual</meta>
{% endif %}
  <meta property="schema:accessibilitySummary">{{ word("site_accessibility") }}</meta>
  <meta property="schema:accessibilityFeature">alternativeText</meta>
  <meta property="schema:accessibilityFeature">tableOfContents</meta>
  <meta property="schema:accessibilityHazard">none</meta>
  <meta name="cover" content="cover.jpg"/>
</metadata>
<manifest>
{% for name, type in items %}
  <item id="{{ name|replace('/', '-') }}" href="{{ name }}" media-type="{{ type }}"
    {{- ' properties="nav"'|safe if name == "nav.xhtml" }}{{ ' properties="cover-image"'|safe if name == "cover.jpg" }}/>
{% endfor %}
</manifest>
<spine>
{% for name in spine %}
  <itemref idref="{{ name }}"/>
{% endfor %}
</spine>
</package>
