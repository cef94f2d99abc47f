function [values, picks] = datasample(data, amount, varargin)
  along = [find(size(data) ~= 1, 1), 1](1);
  if isa(data, 'table')
    along = 1;
  end
  if ~isempty(varargin) && isnumeric(varargin{1})
    along = varargin{1};
    varargin(1) = [];
  end
  if numel(size(data)) > 2 || along > 2
    croupier_lacks('`datasample` in more than two dimensions');
  end
  options = croupier_options(struct('Replace', true, 'Weights', []), varargin);
  picks = croupier_picks(size(data, along), amount, options.Replace, options.Weights);
  if along == 1
    values = data(picks, :);
  else
    values = data(:, picks);
  end
end
