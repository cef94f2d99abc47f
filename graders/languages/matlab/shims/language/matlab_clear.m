function matlab_clear(varargin)
  % Only variables go. Clearing functions would undo the host's warming up.
  if nargin == 0 || any(strcmp(varargin{1}, {'all', '-all', 'variables', 'classes'}))
    evalin('caller', 'clear -variables');
    if nargin && ~strcmp(varargin{1}, 'variables')
      clear -global
    end
  elseif ~strcmp(varargin{1}, 'functions')
    evalin('caller', ['clear ' regexprep(strjoin(varargin), '^global\>', '-global')]);
  end
end
