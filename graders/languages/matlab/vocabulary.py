"""MATLAB's functions, grouped by what the translation has to do about them."""

from functools import cache
from pathlib import Path

SHIMS = Path(__file__).parent / "shims"
# A student's call of `disp` goes to matlab_disp.m, while Octave's library and the shims keep Octave's own.
SHIM = "matlab_"


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


DOTTED = {
    "containers.Map": "croupier_map",
    "string.empty": "croupier_no_strings",
    "double.empty": "croupier_no_numbers",
}
REDUCTIONS = _names("sum prod max min mean median mode any all")
# These reach into the caller's workspace, so no other function may stand between.
NAMES_VARIABLES = _names("clear clearvars exist load save eval run who")

# The first argument of these is a path.
OPENS_FILES = _names("fopen fileread isfile isfolder importdata dlmread dlmwrite csvread csvwrite textread type dir cd")

# What becomes of string arguments: see shims/strings/croupier_with_strings.m.
REARRANGES = _names(
    "sort sortrows unique flip fliplr flipud rot90 circshift repmat repelem reshape permute squeeze issorted"
)
COMPARES_SETS = _names("ismember setdiff setxor union intersect")
EDITS_TEXT = _names(
    """upper lower strtrim deblank strip strrep replace erase regexp regexpi regexprep strtok strsplit strjoin split
    splitlines join pad reverse extractBefore extractAfter extractBetween insertBefore insertAfter compose fullfile
    fileparts strjust validatestring"""
)
READS_TEXT = _names(
    """strcmp strcmpi strncmp strncmpi isequal str2double str2num sscanf num2str strfind contains startsWith endsWith
    matches count strlength isspace isletter isstrprop isfield rmfield error warning assert MException fopen fileread
    isfile isfolder addpath datestr str2func rng menu questdlg inputdlg listdlg msgbox
    warndlg errordlg helpdlg system imread audioread pause"""
)
STRING_HANDLING = {
    **dict.fromkeys(REARRANGES, "array"),
    **dict.fromkeys(COMPARES_SETS, "sets"),
    **dict.fromkeys(EDITS_TEXT, "edit"),
    **dict.fromkeys(READS_TEXT, "read"),
}
TAKES_ANY_VALUE = NAMES_VARIABLES | _names(
    """class isa ischar iscell iscellstr isnumeric islogical isstruct isobject isfloat isinteger isreal isscalar
    isvector isrow iscolumn ismatrix ndims deal feval display end dictionary isKey keys values remove"""
)
TAKES_LITERALS_AS_CHARS = _names("fprintf disp input strcmp strcmpi error")

# Stand-ins, by the shim that does the work.
STAND_INS = {
    "croupier_draw": _names(
        """imshow image imagesc montage plot plot3 scatter bar barh pie histogram stem stairs area fill patch line
        rectangle text annotation title subtitle sgtitle surf mesh heatmap viscircles uitable drawScene"""
    ),
    "croupier_ignore": _names(
        """clc home format more beep commandwindow echo diary drawnow shg figure close clf cla gcf gca groot axes axis
        subplot tiledlayout nexttile hold grid box xlabel ylabel zlabel xlim ylim xticks yticks xticklabels yticklabels
        legend colormap colorbar daspect pbaspect movegui truesize set get gobjects uiwait waitfor waitbar sound soundsc
        audioplayer play playblocking stop simpleGameEngine addpath"""
    ),
    "croupier_first": _names("imresize imrotate imtile rgb2gray im2double insertText"),
    "croupier_window": _names(
        """ginput waitforbuttonpress uicontrol uifigure uibutton uigetfile uiputfile keyboard getKeyboardInput
        getMouseInput"""
    ),
}
# Course code that draws in a figure. Its stand-ins are used whether or not it was handed in.
COURSE_FILES = _names("simpleGameEngine")
# What Pygments' list of MATLAB's functions leaves out and a game might use.
TOOLBOX_FUNCTIONS = _names(
    """java matlab containers RandStream randsrc randint random binornd poissrnd exprnd mnrnd combnk crosstab
    nanmean nanmax nanmin nanmedian range prctile grp2idx sym syms vpa createArray combinations configureDictionary
    clip isuniform allunique numunique insert lookup entries"""
)


@cache
def shim_names() -> frozenset[str]:
    """The functions that the shims define, and the methods of the string class."""
    return frozenset(
        path.stem for pattern in ("*/*.m", "*/@string/*.m", "*/@table/table.m") for path in SHIMS.glob(pattern)
    )


@cache
def matlab_functions() -> frozenset[str]:
    """The functions that MATLAB is known to have."""
    from pygments.lexer import words
    from pygments.lexers.matlab import MatlabLexer

    lists = [rule[0].words for rule in MatlabLexer.tokens["root"] if isinstance(rule[0], words)]
    return TOOLBOX_FUNCTIONS.union(STRING_HANDLING, *STAND_INS.values(), *lists)
