function self = table(varargin)
  % Enough of MATLAB's table for a score sheet: columns by name, indexing, and display.
  is_option = cellfun(@(value) (ischar(value) || isStringScalar(value)) ...
                               && any(strcmpi(value, {'VariableNames', 'RowNames', 'Size'})), varargin);
  count = find([is_option, true], 1) - 1;
  options = croupier_options(struct('VariableNames', {{}}, 'RowNames', {{}}), varargin(count + 1:end));
  names = cellstr(options.VariableNames);
  for k = numel(names) + 1:count
    names{k} = croupier_spelling(inputname(k, false));
    if ~isvarname(names{k})
      names{k} = sprintf('Var%d', k);
    end
  end
  if numel(unique(cellfun(@height, varargin(1:count)))) > 1
    matlab_error('All table variables must have the same number of rows.');
  end
  labels = cellstr(options.RowNames)(:);
  self = class(struct('columns', {varargin(1:count)}, 'names', {names(:)'}, 'labels', {labels}), 'table');
end
