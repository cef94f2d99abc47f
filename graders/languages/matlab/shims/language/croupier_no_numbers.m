function values = croupier_no_numbers(varargin)
  values = [];
  if nargin
    values = zeros(varargin{:});
  end
end
