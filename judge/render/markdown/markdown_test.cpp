#include "render/markdown/markdown.hpp"

#include <gtest/gtest.h>

#include "render/markdown/latex.hpp"

namespace judge {

TEST(Markdown, WrapsByColumnsAndLeavesCodeBlocksAlone) {
  EXPECT_EQ(markdown_to_terminal(
                "## 입력\n가나다 라마바\n사아자 `x`\n\n- one two three four\n  1. a\n\n```\n  a   b\n```\n",
                {false, 14}),
            "입력\n가나다 라마바\n사아자 `x`\n\n- one two\n  three four\n  1. a\n\n  a   b\n");
}

TEST(Markdown, NeverPassesAnEscapeSequenceThrough) {
  EXPECT_EQ(markdown_to_terminal("a&#27;[2J `\x1b` [l](<\x1b>)\n\n    \x1b", {}).find('\x1b'),
            std::string::npos);
}

TEST(Markdown, SurvivesEndlessNesting) {
  EXPECT_LT(markdown_to_terminal(std::string(100'000, '>') + " deep", {}).size(), 100U);
}

using MarkdownCases = std::vector<std::pair<std::string, std::string>>;

TEST(Markdown, ParagraphsAsHtml) {
  const auto math = [](const std::string& tex) { return "<code class=\"math\">" + tex + "</code>"; };
  for (const auto& [markdown, html] :
       MarkdownCases{{"$a_i * b_j$ $c*d_k$", math("a_i * b_j") + " " + math("c*d_k")},
                     {"$N$개, **$M$**", math("N") + "개, <strong>" + math("M") + "</strong>"},
                     {R"($\{a<b\}\$$)", math(R"(\{a&lt;b\}\$)")},
                     {"$$\na\n- b\n=\n$$", "<code class=\"math display\">a\n- b\n=</code>"},
                     {R"(\$a\$ costs $5 or $6, $7-$8)", "$a$ costs $5 or $6, $7-$8"},
                     {"$5 `$a$`", "$5 <code>$a$</code>"},
                     {"1~5, 6~9 ~~x~~", "1~5, 6~9 ~~x~~"},
                     {"a <script>b</script> [c](JavaScript:d) [e](/f)", "a b c <a href=\"/f\">e</a>"},
                     {"![a *b*](https://example.org/c.png)", "a b"}}) {
    EXPECT_EQ(markdown_to_html(markdown), "<p>" + html + "</p>\n");
  }
}

TEST(Markdown, ATypedMessageShowsItsTagsAsText) {
  for (const auto& [markdown, html] :
       MarkdownCases{{"**Use** vector<int>", "<strong>Use</strong> vector&lt;int&gt;"},
                     {"<script>\na()</script>", "&lt;script&gt;\na()&lt;/script&gt;"},
                     {"[a](javascript:b) ![c](d.png)", "a c"}}) {
    EXPECT_EQ(typed_markdown_to_html(markdown), "<p>" + html + "</p>\n");
  }
}

TEST(Markdown, FormulasInBracketsAndEmphasisBesideCjkText) {
  for (const auto& [markdown, html] : MarkdownCases{
           {R"(\(a_i * b_j\)2)", "<code class=\"math\">a_i * b_j</code>2"},
           {R"(so \[x^2\])", "so <code class=\"math display\">x^2</code>"},
           {"\\[\na \\\\[2pt]\n- b\n\\]", "<code class=\"math display\">a \\\\[2pt]\n- b</code>"},
           {R"(a\[i+1\]\[j\] \[1\] \\(b\\) \( `\(c\)`)", R"(a[i+1][j] [1] \(b\) ( <code>\(c\)</code>)"},
           {R"([a](b\(c\)))", "<a href=\"b(c)\">a</a>"},
           {"**벽(wall)**은 이**\"벽\"**이",
            "<strong>벽(wall)</strong>은 이<strong>&quot;벽&quot;</strong>이"},
           {"**$N$**개 *`x`*를",
            "<strong><code class=\"math\">N</code></strong>개 <em><code>x</code></em>를"},
           {"**壁。**次は**「壁」**です", "<strong>壁。</strong>次は<strong>「壁」</strong>です"},
           {"__벽__은 파일_이름_예시 「_벽_」", "<strong>벽</strong>은 파일_이름_예시 「<em>벽</em>」"},
           {R"(가 * 나 \*(다)\*라 `마*(바)` $사*(아)$)",
            "가 * 나 *(다)*라 <code>마*(바)</code> <code class=\"math\">사*(아)</code>"}}) {
    EXPECT_EQ(markdown_to_html(markdown), "<p>" + html + "</p>\n");
  }
  EXPECT_EQ(markdown_to_latex(R"(**벽(w)**은 \(a\) \[ b \])"), "\\textbf{벽(w)}은 $a$ \\[b\\]\n");
  EXPECT_EQ(markdown_to_terminal(R"(**벽(w)**은 \(a \le b\))", {}), "벽(w)은 a ≤ b\n");
}

TEST(Markdown, BarsInFormulasStayInTheirCells) {
  EXPECT_EQ(
      markdown_to_terminal("| $|a|$ | b |\n|-|-|\n| \\(|c|\\) | `d|e` |\n|US$|CA$|\n| $\\|f\\|$ | g |\n", {}),
      "|a|  b\n|c|  `d|e`\nUS$  CA$\n|f|  g\n");
  EXPECT_NE(markdown_to_latex("a|b\n-|-\n$|c|$|d\n").find("$|c|$ & d"), std::string::npos);
  EXPECT_EQ(markdown_to_terminal("```\na|b\n-|-\n$|c|$|d\n```", {}), "a|b\n-|-\n$|c|$|d\n");
}

TEST(Markdown, TablesAndFootnotes) {
  const std::string markdown = "| a | b |\n|---|--:|\n| $x$[^n] | 10 |\n\n[^n]: Note\n";
  const std::string html = markdown_to_html(markdown);
  for (const char* part : {R"(<th align="right">b</th>)", R"(x</code><sup><a href="#footnote-1">1</a>)",
                           "<li id=\"footnote-1\">\n<p>Note</p>"}) {
    EXPECT_NE(html.find(part), std::string::npos) << html;
  }
  EXPECT_EQ(markdown_to_terminal(markdown, {}), "a      b\nx[1]  10\n\n[1] Note\n");
  EXPECT_EQ(markdown_to_terminal("a|b\n-|-\none two|three", {false, 10}), "a: one two\nb: three\n");
  EXPECT_EQ(markdown_to_terminal("방향|나무가 없어야 하는 칸의 행과 열 번호\n-|-\n아래|(2, 1)", {false, 30}),
            "방향: 아래\n나무가 없어야 하는 칸의 행과\n열 번호:\n  (2, 1)\n");
}

TEST(Markdown, ImagesComeFromTheirSource) {
  const std::string markdown = "![A](a.svg) ![B](b.png) ![](a.svg) `![](c.png)`";
  EXPECT_EQ(images_in(markdown), (std::vector<std::string>{"a.svg", "b.png"}));
  const ImageSource source = [](const std::string& name) {
    return name == "a.svg" ? std::optional<std::string>("data:image/svg+xml,x") : std::nullopt;
  };
  EXPECT_TRUE(
      markdown_to_html(markdown, source).starts_with(R"(<p><img src="data:image/svg+xml,x" alt="A" /> B )"));
}

TEST(Markdown, FormulasAreReadableOnATerminal) {
  for (const auto& [markdown, text] :
       MarkdownCases{{R"($1 \le N \le 10^5$)", "1 ≤ N ≤ 10^5"},
                     {R"($\frac{a+1}{2} \cdot \sqrt{10^{18}}$)", "(a+1)/2 · √(10^18)"},
                     {R"($\frac αβ + \binom\가나$)", "α/β + C(가, 나)"},
                     {R"($\max(a_{i,j}, 1\,000) \text{ cells}$)", "max(a_(i,j), 1 000) cells"},
                     {"$x$<!-- -->2", "x2"},
                     {"so $$x$$ holds", "so\nx\nholds"}}) {
    EXPECT_EQ(markdown_to_terminal(markdown, {}), text + "\n");
  }
}

TEST(Markdown, AsLatex) {
  for (const auto& [markdown, latex] : MarkdownCases{
           {"## 입력\n*a* **b** `c_d`", "\\section*{입력}\n\n\\emph{a} \\textbf{b} \\texttt{c\\_d}"},
           {R"(5% & #1 \\ {a} -- "b")", R"(5\% \& \#1 \textbackslash{} \{a\} -{}- ``b'')"},
           {"1 ≤ N × M … $a_i ≤ 2$ $$x$$", R"(1 $\le$ N $\times$ M \ldots{} $a_i \le  2$ \[x\])"},
           {"- [a]", "\\begin{itemize}\n\\item {[}a{]}\n\\end{itemize}"},
           {"```\na_%\n```", "\\begin{verbatim}\na_%\n\\end{verbatim}"},
           {"```\n\\end{verbatim}\n```", R"(\noindent\mbox{\texttt{\textbackslash{}end\{verbatim\}}})"},
           {"[a](http://b/#c) ![d](e.svg) ![](f.png)",
            R"(\href{http://b/\#c}{a} d \includegraphics[width=0.6\textwidth]{f.png})"},
           {"a[^n] b[^n]\n\n[^n]: c", R"(a\footnote{c} b\textsuperscript{1})"}}) {
    EXPECT_EQ(markdown_to_latex(markdown), latex + "\n");
  }
}

TEST(Markdown, OutputStaysInProportionToCraftedText) {
  const auto times = [](const std::string& piece) {
    std::string text;
    for (int i = 0; i < 5000; ++i) text += piece;
    return text;
  };
  for (const std::string& text :
       {times("$a "), times("\\(a "), times("\\[a\n"), times("가*"), "$" + times("{\\frac") + "$",
        times("*a ") + times("b* "), times("a|") + "\n" + times("-|") + "\n" + times("x\n"),
        times("[^a]") + "\n\n[^a]: " + times("b[^a]")}) {
    for (const std::string& out :
         {markdown_to_html(text), markdown_to_latex(text), markdown_to_terminal(text, {})}) {
      EXPECT_LT(out.size(), 20 * text.size());
    }
  }
}

TEST(Layout, TablesLineUpWhateverTheScriptOrColour) {
  const Screen colour{true, 80};
  EXPECT_EQ(table({{}, {"", true}}, {{"한글", "1"}, {colour.paint(Tone::bad, "ab"), "100"}}, colour),
            "한글    1\n\x1b[1;31mab\x1b[0m    100\n");
  EXPECT_EQ(excerpt("가나다라\r\nb\nc\n", 2, 6), (std::vector<std::string>{"가나…", "b", "…"}));
}

}  // namespace judge
