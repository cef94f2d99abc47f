function varargout = croupier_reduce(reduction, values, varargin)
  % sum, max and the like with 'all' or 'omitnan'.
  others = varargin(~cellfun('isclass', varargin, 'char'));
  if any(strcmp(varargin, 'all'))
    values = values(:);
    others(cellfun('isempty', others)) = [];
  end
  if any(strcmp(varargin, 'omitnan')) && any(isnan(values(:)))
    switch func2str(reduction)
      case {'max', 'min'}  % they pass over NaN as it is
      case 'sum'
        values(isnan(values)) = 0;
      case 'prod'
        values(isnan(values)) = 1;
      otherwise
        varargout = {by_slices(reduction, values, others)};
        return
    end
  end
  [varargout{1:max(nargout, 1)}] = reduction(values, others{:});
end

function results = by_slices(reduction, values, others)
  % Each row or column apart, since each may have another number of NaNs.
  dimension = [others{:}, find(size(values) ~= 1), 1](1);
  slices = num2cell(values, dimension);
  results = NaN(size(slices));
  for k = 1:numel(slices)
    if ~all(isnan(slices{k}))
      results(k) = reduction(slices{k}(~isnan(slices{k})));
    end
  end
end
