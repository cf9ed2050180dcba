package dev.slurmloom.report;

import dev.slurmloom.diagram.paint.Palette;
import dev.slurmloom.text.Markup;
import java.util.List;

/** A page that needs no other file and runs no script, written from top to bottom. */
final class HtmlPage {
  private final StringBuilder html = new StringBuilder();

  HtmlPage(String title, Palette palette) {
    html.append(
        """
        <!DOCTYPE html>
        <html lang="en">
        <head>
        <meta charset="utf-8">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; font-src data:">
        """);
    add("title", title);
    html.append("\n<style>\n").append(style(palette)).append("</style>\n</head>\n<body>\n");
  }

  HtmlPage add(String tag, String text) {
    html.append(element(tag, text));
    return this;
  }

  void figure(String svg) {
    html.append("\n<figure>").append(svg).append("</figure>\n");
  }

  String finished() {
    return html + "\n</body>\n</html>\n";
  }

  private static String style(Palette palette) {
    return """
    body { margin: 2rem auto; padding: 0 1.5rem; max-width: 80rem; font: 15px/1.45 system-ui, sans-serif; background: %s; color: %s }
    h1 { margin-bottom: 0 } h2 { margin: 2rem 0 .5rem; font-size: 1.15rem }
    p, th, small, footer { color: %s } footer { margin-top: 2rem; font-size: .85rem }
    h3 { margin: 1rem 0 0; font-size: .95rem }
    figure { margin: 1rem 0 } svg { display: block; max-width: 100%%; height: auto }
    table { border-collapse: collapse; width: 100%% }
    th, td { padding: .4rem 1rem .4rem 0; border-bottom: 1px solid %s; text-align: left; vertical-align: top }
    th { font-size: .85rem; white-space: nowrap } small { display: block; font-size: .9rem }
    code { overflow-wrap: anywhere } summary { cursor: pointer }
    .fatal, .error { color: %s } .warning { color: %s } .info { color: %s }
    """
        .formatted(
            Palette.hex(palette.background()),
            Palette.hex(palette.text()),
            Palette.hex(palette.muted()),
            Palette.hex(palette.border()),
            Palette.hex(palette.danger()),
            Palette.hex(palette.ink(palette.warning())),
            Palette.hex(palette.accent()));
  }

  void list(String title, String tag, List<String> items) {
    if (!items.isEmpty()) {
      html.append(element("h3", title)).append('<').append(tag).append('>');
      items.forEach(item -> html.append(element("li", item)));
      html.append("</").append(tag).append(">\n");
    }
  }

  /** The cells are markup already. */
  void table(String title, List<String> columns, List<List<String>> rows) {
    html.append(element("h2", title));
    if (rows.isEmpty()) {
      html.append("<p>None.</p>\n");
      return;
    }
    html.append("\n<table>\n<tr>");
    columns.forEach(column -> html.append(element("th", column)));
    html.append("</tr>\n");
    rows.forEach(
        row ->
            html.append("<tr><td>").append(String.join("</td><td>", row)).append("</td></tr>\n"));
    html.append("</table>\n");
  }

  static String element(String tag, String text) {
    return "<" + tag + ">" + Markup.escape(text) + "</" + tag + ">";
  }
}
