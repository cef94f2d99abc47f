function horzcat(varargin)
  croupier_lacks('joining tables');
end
