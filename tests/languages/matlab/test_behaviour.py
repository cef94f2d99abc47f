"""One quirk a snippet, and what MATLAB prints for it."""

import pytest

from support.matlab import shown, snippet_runner

pytestmark = pytest.mark.needs("octave-cli")

STRINGS = {
    'disp("a" + 1 + "b" + 2.5 + true)': "a1b2.5true",
    's = "a"; disp(1 + s + \'b\'); disp("D" + [1 2])': '1ab "D1" "D2"',
    'disp("yes" == "no"); disp("y" ~= \'y\'); disp(["a" "b"] == "b"); disp("a" < "b")': "0 0 0 1 1",
    'disp(length("abc")); disp(strlength("abc")); disp(isempty("")); disp("" == \'\')': "1 3 0 1",
    'disp("a\\nb"); fprintf("c\\nd"); disp(" ""q"" it\'s")': 'a\\nb c d "q" it\'s',
    "h = []; h = [h \"a\"]; h(end + 1) = 'bc'; h(1) = []; h(3) = 4; disp(h)": '"bc" <missing> "4"',
    'for s = ["ab", "c"], fprintf("<%s>", s); end': "<ab><c>",
    'd = ["2"; "3"] + " of " + ["H", "S"]; disp(d(2, 1)); disp(size(d)); disp(d{end}(1))': "3 of H 2 2 3",
    'switch "y", case {"Y", "y"}, disp(1); otherwise, disp(2); end': "1",
    "k = \"n\"; switch 'n', case k, disp(1); end": "1",
    'p(2).hand(1) = "a"; p(2).hand(end + 1) = "b"; p(2).hand(1) = []; disp(p(2).hand)': "b",
    'c = struct("rank", {"A", "K"}); f = "rank"; disp([c.rank]); disp(c(2).(f))': '"A" "K" K',
    'disp(join(split("a b c"), "-") + strjoin(string(1:2), ","))': "a-b-c1,2",
    'disp(contains("hello", ["x" "ell"])); disp(startsWith("ab", "b")); disp(count("aXa", "a"))': "1 0 2",
    "disp(contains({'a', 'b'}, 'A', 'IgnoreCase', true))": "1 0",
    'disp(str2double("12") + double("3")); disp(class(num2str("4")))': "15 char",
    'disp(ismember(\'ab\', ["b" "ab"])); disp(strcmpi("Y", \'y\')); disp(upper("a") + lower("B"))': "1 1 Ab",
    '[u, ~, k] = unique(["b" "a" "b"]); disp(u); disp(k\'); disp(sort(u, "descend"))': '"a" "b" 2 1 2 "b" "a"',
    'disp(pad("a", 3, "left", "*") + strip(" b ") + replace("cd", "d", "e") + erase("f g", " "))': "**abcefg",
    'disp(extractBefore("A of S", " of") + extractAfter("A of S", "of "))': "AS",
    'fprintf(\'%s,\', ["a" "b"]); fprintf(\'%d%s\', 1, "c"); disp(class(sprintf("%d", 1)))': "a,b,1cstring",
    'disp(arrayfun(@(k) "c" + k, 1:2)); disp(cellfun(@length, {\'ab\', "abc"}))': '"c1" "c2" 2 1',
    'm = containers.Map(["A" "K"], [14 13]); m("Q") = 12; disp(m("A") + m(\'Q\')); disp(isKey(m, "J"))': "26 0",
    'd = dictionary(["A" "K"], [14 13]); d("Q") = 12; disp(d("K") + d("Q"))': "25",
    "suits = '♠♥♦♣'; fprintf('%s %c %s', suits(2), 9824, char(9830))": "♥ ♠ ♦",
}
FUNCTIONS = {
    "disp(histcounts([1 1 3 6], 1:7)); disp(histcounts([2 2 4]))": "2 0 1 0 0 1 2 0 1",
    "disp(nansum([1 NaN 2])); disp(maxk([1 5 3], 2)); disp(groupcounts([4; 4; 2])')": "3 5 3 1 2",
    "x = [1 2; 3 4]; disp(sum(x, 'all')); disp(max(x, [], \"all\")); disp(mean([1 NaN 3], 'omitnan'))": "10 4 2",
    "x = [1 NaN; 3 4]; disp([sum(x, 1, 'omitnan'), sum(x, 2, 'omitnan')', mean(x, 'omitnan')])": "4 4 1 7 2 4",
    "x = [1 NaN; 3 5]; disp([mean(x, 2, 'omitnan')', max(x, [], 2, 'omitnan')'])": "1 4 1 5",
    "disp(strfind(diff([1 2 3 4 6]), [1 1 1])); disp(round(2.567, 2))": "1 2.5700",
    "[u, first, k] = unique([5 3 5], 'stable'); disp([u, first', k'])": "5 3 1 2 1 2 1",
    "fprintf('100%\\n'); fprintf('|%s|%d', '', 5)": "100||5",
    'N = ["a"; "b"]; S = [1; 2]; T = table(N, S); T.S(1) = 7; disp(sortrows(T, \'S\'))': 'N S _ _ "b" 2 "a" 7',
    "T = array2table([1 2; 3 4], 'VariableNames', {'A', 'B'}); T{2, 'B'} = 9; disp(sum(T.B))": "11",
    "try, throw(MException('a:b', 'x%d', 1)); catch e, disp([e.identifier e.message]); end": "a:bx1",
    "tic; while toc < 5, end; pause(60); warning('late %d', 1)": "Warning: late 1",
    'disp(sort(randsample(3, 3))\'); disp(datasample("a", 2))': '1 2 3 "a" "a"',
}
FORMS = {
    "fprintf('%d %s|%5d|', 2.5, 3.5, 4)": "2.500000e+00 3.500000e+00| 4|",
    "fprintf('%s:%d,%i;', 'ab', [1 0.5], \"c\", 2, 1.5)": "ab:1,5.000000e-01;c:2,1.500000e+00;",
    "disp(sprintf('%.1d %u %.1f%% %c', 2.5, -1, 2.5, 65))": "2.5e+00 -1.000000e+00 2.5% A",
    "fprintf('%2$s %1$d $', 4, 'a'); disp(num2str(0.5, '%d'))": "a 4 $5.000000e-01",
    "disp(sprintf('%d. %s.', 1.5, \"a\")); fprintf('%d. %s.', 2, '♠')": "1.500000e+00. a. 2. ♠.",
    "disp(['<' strtrim('q') strtrim(' a b ') char(strtrim(\" c\")) '>'])": "<qa bc>",
    "[text, ~] = sprintf('%d', 1); disp(fprintf(2, text)); display('**')": "1 1 **",
    "disp(size(unidrnd([6 6 6]))); disp(size(unidrnd(6, 2))); disp(unidrnd([1 0; 1 2.5]))": "1 3 2 2 1 NaN 1 NaN",
    "x = unifrnd([0 0], 1); y = normrnd(0, [1; 1]); disp([x(1) ~= x(2), y(1) ~= y(2)])": "1 1",
    "disp(class(randi(6, 1, 2, 'like', int8(1)))); disp(randi([1; 1], [1 2], \"uint8\"))": "int8 1 1",
    "rng('philox'); rng(1, 'twister'); rand('state', 1:3); disp(size(randsample([4 5 6], 2)))": "1 2",
    "disp(size(randsample(6, 2))); disp(sort(datasample(1:3, 2, 'Replace', false, 'Weights', [0 1 2])))": "2 1 2 3",
}
ECHOES = {
    "sum = 3": "sum = 3",
    "x = [1.5 2]": "x = 1.5000 2.0000",
    "1 + 1": "ans = 2",
    "t = 'hi', s = \"hi\", e = []": "t = 'hi' s = \"hi\" e = []",
    "b = [1 2] > 1": "b = 1×2 logical array 0 1",
    "c = {'a', 1}": "c = 1×2 cell array {'a'} {[1]}",
    "p.name = 'Al'; p.dice = [1 2]": "p = struct with fields: name: 'Al' dice: [1 2]",
}
SYNTAX = {
    "x = [1 -2, 3 - 1 -1 + 2]; disp(x); y = [x' x']; disp(size(y))": "1 -2 2 1 4 2",
    "x = ['a' ... one\n% two\n'b']; %{\n%{\ndisp(1)\n%}\ndisp(x) % it's": "ab",
    "disp(twice(1))\nfunction y = twice(x)\ny = 2 * x;\nend\ndisp(twice(2))": "2 4",
    "function anyName\nn = 0; bump; bump(); disp(n)\nfunction bump, n = n + 1; end\nend": "2",
    "function first\nsecond(3)\nfunction second(n)\ndisp(n)": "3",
    "f()\nfunction f(n)\narguments\nn (1,1) double {mustBePositive} = 4\nend\ndisp(n)\nend": "4",
    "disp(contains('a', 'A', IgnoreCase=true))": "1",
    "clc; close all; format compact; hold = 1; clear all; disp(exist('hold', 'var')); disp(randi(1))": "0 1",
    "x = 1; y = 2; clearvars -except x; disp(exist('y', 'var') + x); fclose('all'); disp(randi(1))": "1 1",
    "round = 1; clear round; disp(round(1.6)); input = 3; disp(input)": "2 3",
    "if (1 < 2) disp('a'), else disp('b'), end; disp hello": "a hello",
    "disp(1); return; disp(2)": "1",
    "try, disp(1); exit; catch, end; disp(2)": "1",
}
PRINTS = STRINGS | FUNCTIONS | FORMS | ECHOES | SYNTAX

STUDENTS_ERRORS = {
    "x = [1 2];\n\nx(3)": "out of bound",
    's = ["a" "b"];\n\ns(3)': "out of bound",
    "\n\ndisp(total)": "Unrecognized function or variable 'total'",
    '\n\nfprinft("a")': "Unrecognized function or variable 'fprinft'",
    "\n\nif 'yes' == 'no', end": "nonconformant",
    "x = [];\n\nif x < 1 || x > 5, end": "logical scalar",
    '\n\nif "1" == 1, end': "Comparison between string and double",
    "\n\nswitch [], case 1, end": "SWITCH",
    "\n\nerror('Bad %d', 3)": "Bad 3",
    "f(1)\nfunction f(c)\nc.rank\nend": "cannot be indexed",
    "\n\nfprintf('%s', {1})": "cell",
    "\n\nrandi(0)": "IMAX",
    "\n\nrandi([1 2 3])": "IMAX",
    "\n\nrandi(6, 1.5)": "Size inputs",
    "\n\nrandperm(3, 4)": "K must be",
    "\n\nfprintf(5, 'a')": "file identifier",
    "\n\ndisp('a', 1)": "disp",
}
OUR_GAPS = {
    "c = categorical({'a'});": "categorical",
    "deck = suppliedByTheCourse(3);": "suppliedByTheCourse",
    "load Cards": "Cards",
    "load Dice; faces{1}": "Dice",
    "[x, y] = ginput(1);": "ginput",
    "scene = simpleGameEngine('a.png', 8, 8); k = getKeyboardInput(scene);": "getKeyboardInput",
    "picture = imread('cards.png'); picture(500, 1)": "cards.png",
    'x = mod("a", 2);': "`mod` of a string",
    "x = []; x(1) = struct('a', 1);": "Octave stopped",
    "rng('shuf')": "`rng`",
    "fprintf('%bx', 1)": "%bx",
    "datasample(ones(2, 2, 2), 1, 3)": "datasample",
    "x = rand(1000);": "100,000",
    "f(1)\nfunction f(n)\nf(n + 1)\nend": "recursion",
}


@pytest.fixture(scope="module")
def run():
    with snippet_runner([*PRINTS, *STUDENTS_ERRORS, *OUR_GAPS]) as runner:
        yield runner


@pytest.mark.parametrize("code", PRINTS)
def test_prints_what_matlab_prints(run, code):
    transcript = run(code)
    assert (transcript.state, transcript.lacks, shown(transcript)) == ("exited", "", PRINTS[code])


@pytest.mark.parametrize("code", STUDENTS_ERRORS)
def test_an_error_that_matlab_raises_too_is_a_crash_with_its_line(run, code):
    transcript = run(code)
    assert (transcript.state, transcript.lacks) == ("crashed", "")
    assert STUDENTS_ERRORS[code] in transcript.cause
    assert transcript.cause.endswith(".m, line 3)")


@pytest.mark.parametrize("code", OUR_GAPS)
def test_a_gap_is_named_and_is_no_crash(run, code):
    transcript = run(code)
    assert transcript.state == "unclear"
    assert OUR_GAPS[code] in transcript.lacks
