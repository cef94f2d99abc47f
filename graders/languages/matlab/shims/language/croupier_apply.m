function varargout = croupier_apply(mapper, action, inputs)
  % arrayfun or cellfun, where strings may go in or come out.
  is_uniform = true;
  if numel(inputs) > 2 && strncmpi(croupier_plain(inputs{end - 1}), 'UniformOutput', 2)
    is_uniform = inputs{end};
    inputs(end - 1:end) = [];
  end
  if strcmp(func2str(mapper), 'arrayfun')
    inputs = cellfun(@num2cell, inputs, 'UniformOutput', false);
  elseif isstring(inputs{1})
    inputs{1} = cellstr(inputs{1});
  end
  if nargout == 0
    cellfun(action, inputs{:}, 'UniformOutput', false);
    return
  end
  % The wrapper keeps Octave from its short cuts for length and isempty, which pass over the string class.
  [varargout{1:nargout}] = cellfun(@(varargin) feval(action, varargin{:}), inputs{:}, 'UniformOutput', false);
  for k = 1:nargout * is_uniform
    results = varargout{k};
    varargout{k} = [results{:}];
    if numel(varargout{k}) ~= numel(results)
      matlab_error('Non-scalar in Uniform output. Set ''UniformOutput'' to false.');
    end
    varargout{k} = reshape(varargout{k}, size(results));
  end
end
