function values = randi(limits, varargin)
  if ~isreal(limits)
    croupier_lacks('this form of `randi`');
  elseif isscalar(limits)
    limits = [1, double(limits)];
  end
  if ~(numel(limits) == 2 && limits(1) <= limits(2) && ~any(mod(limits, 1) ~= 0))
    matlab_error(['First input must be a positive scalar integer value IMAX, or two integer values [IMIN IMAX] ' ...
                  'with IMIN less than or equal to IMAX.']);
  elseif nargin == 1
    values = croupier_ask(sprintf('int %d %d 1', limits), 1);
  else
    values = croupier_shape(varargin{:});
    values(:) = croupier_draws(sprintf('int %d %d', limits), numel(values));
  end
end
