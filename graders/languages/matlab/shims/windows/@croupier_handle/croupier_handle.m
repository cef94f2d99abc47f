function handle = croupier_handle()
  % Stands in for a figure, a plot or a player. It takes any property and keeps none.
  handle = class(struct(), 'croupier_handle');
end
