function value = matlab_struct(varargin)
  varargin(1:2:end) = croupier_plain_cells(varargin(1:2:end));
  value = struct(varargin{:});
end
