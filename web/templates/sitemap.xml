<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
{% for language in languages %}
{% for path in paths %}
  <url><loc>{{ url }}{{ language.folder }}{{ path }}</loc></url>
{% endfor %}
{% endfor %}
</urlset>
