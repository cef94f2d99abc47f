function values = randi(limits, varargin)
  if nargin == 0
    matlab_error('Not enough input arguments.');
  elseif isobject(limits) && ~isstring(limits)
    croupier_lacks('random number streams');
  elseif isscalar(limits) && isreal(limits)
    limits = [1, limits];
  end
  if numel(limits) ~= 2 || ~isreal(limits) || any(mod(limits, 1) ~= 0) || limits(1) > limits(2)
    matlab_error(['First input must be a positive scalar integer value IMAX, or two integer values [IMIN IMAX] ' ...
                  'with IMIN less than or equal to IMAX.']);
  end
  values = 0;
  if nargin > 1
    values = croupier_shape(varargin{:});
  end
  values(:) = croupier_draws(sprintf('int %d %d', limits), numel(values));
end
