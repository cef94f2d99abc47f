function varargout = croupier_reduce(reduction, values, varargin)
  % sum, max and the like with 'all' or 'omitnan'.
  if any(cellfun('isnumeric', varargin) & ~cellfun('isempty', varargin))
    croupier_lacks('''omitnan'' with a dimension or a second array');
  elseif any(strcmp(varargin, 'all'))
    values = values(:);
  elseif ~isvector(values)
    croupier_lacks('''omitnan'' on a matrix');
  end
  if any(strcmp(varargin, 'omitnan'))
    values = values(~isnan(values));
  end
  [varargout{1:max(nargout, 1)}] = reduction(values);
end
