function [values, picks] = datasample(data, amount, varargin)
  along = 1 + isrow(data);
  if ~isempty(varargin) && isnumeric(varargin{1})
    along = varargin{1};
    varargin(1) = [];
  end
  options = croupier_options(struct('Replace', true, 'Weights', []), varargin);
  picks = croupier_picks(size(data, along), amount, options.Replace, options.Weights);
  if along == 1
    values = data(picks, :);
  else
    values = data(:, picks);
  end
end
